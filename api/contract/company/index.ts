export * from './addresses';
export * from './answers';
export * from './inputs';
