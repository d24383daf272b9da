export * from './events';
export * from './queues';
export * from './rules';
export * from './table';
export * from './takers';
export * from './timeline';
