export * from './answers';
export * from './keys';
