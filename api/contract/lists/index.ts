export * from './batch-lists';
export * from './filters';
export * from './order-lists';
