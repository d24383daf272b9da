export * from './answers';
export * from './differences';
export * from './inputs';
export * from './placement';
export * from './remakes';
export * from './schedule';
export * from './steps';
