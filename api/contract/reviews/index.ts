export * from './inputs';
export * from './steps';
