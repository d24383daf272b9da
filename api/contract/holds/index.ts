export * from './inputs';
export * from './steps';
export * from './wording';
