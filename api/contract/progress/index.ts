export * from './expected-dates';
export * from './inputs';
export * from './labels';
export * from './steps';
