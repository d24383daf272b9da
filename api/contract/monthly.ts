import { keysOf } from './text';

/** Each begins where the one before ends, so rework counts in the stage that was not yet passed. */
export const STAGE_LABELS = {
  technical: '技术审核',
  placement: '下单审核',
  sheet: '上传生产面单',
  start: '等待开工',
  production: '生产入库',
  shipping: '发货',
} as const;
export type Stage = keyof typeof STAGE_LABELS;
export const STAGES = keysOf(STAGE_LABELS);

/** A month reads `2026-03`. */
export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}
