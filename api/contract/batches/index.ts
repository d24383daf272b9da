export * from './answers';
export * from './batch-numbers';
export * from './inputs';
export * from './steps';
export * from './trucks';
