export * from './inputs';
export * from './ranges';
export * from './register';
