export * from './answers';
export * from './inputs';
export * from './lists';
export * from './names';
export * from './plan';
export * from './plan-doors';
export * from './plan-workbook';
