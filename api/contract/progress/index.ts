export * from './expected-dates';
export * from './inputs';
export * from './steps';
