export * from './inputs';
export * from './mentions';
