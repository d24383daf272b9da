export * from './inputs';
export * from './passwords';
