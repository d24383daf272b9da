import type { OrderChange } from './order-change';

const MAX_WARNINGS = 20;
const MAX_WARNING_LENGTH = 500;

/** Adds to what the warehouse must acknowledge. Warnings are printed on the job sheet. */
export function addWarnings(change: OrderChange, warnings: string[]): void {
  const added = warnings.map((warning) => warning.slice(0, MAX_WARNING_LENGTH));
  change.set({ change_warnings: [...change.order.change_warnings, ...added].slice(-MAX_WARNINGS) });
}
