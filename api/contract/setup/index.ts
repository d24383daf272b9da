export * from './answers';
export * from './inputs';
