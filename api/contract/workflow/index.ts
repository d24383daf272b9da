export * from './events';
export * from './order-tabs';
export * from './queues';
export * from './rules';
export * from './table';
export * from './takers';
export * from './timeline';
export * from './timeline-query';
