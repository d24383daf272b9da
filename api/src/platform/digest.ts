import { hash } from 'node:crypto';

/** 64 hex digits that stand for text of any length, so that it fits an index. */
export const digestOf = (text: string): string => hash('sha256', text);
