export * from './answers';
export * from './inputs';
export * from './rules';
export * from './steps';
