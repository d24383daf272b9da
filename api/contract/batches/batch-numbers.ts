import { LIMITS } from '../common';

/** The number after this one: `门框出库009` gives `门框出库010`. */
export function nextBatchNumber(number: string): string {
  const digits = /\d{1,7}$/.exec(number)?.[0] ?? '';
  const next = String(Number(digits) + 1).padStart(digits.length, '0');
  return number.slice(0, number.length - digits.length) + next;
}

/**
 * Suggests a number such as `门框入库001`. It counts on from the highest of the existing numbers
 * that start with the same words.
 */
export function suggestBatchNumber(
  label: string,
  direction: '入库' | '出库',
  existing: readonly { batch_number: string }[],
): string {
  const roomForLabel = LIMITS.batchNumber - 10;
  const prefix = [...label].slice(0, roomForLabel).join('') + direction;
  const highest = existing
    .filter((batch) => batch.batch_number.startsWith(prefix))
    .map((batch) => Number(/\D(\d{1,7})$/.exec(batch.batch_number)?.[1] ?? 0))
    .reduce((a, b) => Math.max(a, b), 0);
  return prefix + String(highest + 1).padStart(3, '0');
}
