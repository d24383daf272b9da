export * from './answers';
export * from './kinds';
export * from './link';
