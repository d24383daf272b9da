export * from './decision-log';
export * from './ledger';
export * from './monthly';
export * from './monthly-figures';
export * from './parts';
export * from './production-plan';
export * from './stock';
