export * from './answers';
export * from './counts';
