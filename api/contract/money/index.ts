export * from './amounts';
export * from './answers';
export * from './inputs';
export * from './priced-files';
export * from './rules';
