export * from './answers';
export * from './events';
export * from './inputs';
export * from './vendors';
