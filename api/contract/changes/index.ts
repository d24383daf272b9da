export * from './answers';
export * from './consequences';
export * from './inputs';
export * from './statuses';
export * from './steps';
