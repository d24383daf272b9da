export * from './batch-lists';
export * from './capped-totals';
export * from './filters';
export * from './order-lists';
