import { asksForScrap, characterCount, cutText } from '@contract';
import type { OrderWrite } from './order-write';

const MAX_WARNINGS = 20;
const MAX_WARNING_LENGTH = 500;
const MAX_REASON_LENGTH = 200;

/**
 * Adds to what the warehouse must acknowledge. The reason is said once, after the last of them.
 * Warnings are printed on the job sheet.
 */
export function addWarnings(write: OrderWrite, warnings: string[], reason = ''): void {
  const why = reason && `（原因：${cutText(reason, MAX_REASON_LENGTH)}）`;
  const added = warnings.map((warning, index) => {
    const ending = index === warnings.length - 1 ? why : '';
    return cutText(warning, MAX_WARNING_LENGTH - characterCount(ending)) + ending;
  });
  const all = [...write.order.change_warnings, ...added];
  // A warning that asks for a scrap keeps that stock from shipping, so newer warnings never push it
  // out.
  const change_warnings = all.filter(
    (warning, index) => index >= all.length - MAX_WARNINGS || asksForScrap(warning),
  );
  write.set({ change_warnings });
}
