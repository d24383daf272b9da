export * from './amendment';
export * from './answers';
export * from './inputs';
export * from './steps';
