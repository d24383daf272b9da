export * from './inputs';
export * from './quantities';
export * from './replaceable-files';
export * from './steps';
