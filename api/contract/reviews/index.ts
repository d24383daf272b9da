export * from './inputs';
export * from './reuse';
export * from './steps';
