import { keysOf } from '../common';

/**
 * The phases of an order. Each begins where the one before ends, so rework counts towards the phase
 * that the order had not yet passed.
 */
export const PHASE_LABELS = {
  technical: '技术审核',
  placement: '下单审核',
  sheet: '上传生产面单',
  start: '等待开工',
  production: '生产入库',
  shipping: '发货',
} as const;
export type Phase = keyof typeof PHASE_LABELS;
export const PHASES = keysOf(PHASE_LABELS);

/** The quantities that a month is measured by. */
export const FLOW_LABELS = {
  ordered: '接单',
  received: '入库',
  shipped: '出库',
  scrapped: '报废',
  returned: '退货',
} as const;
export type FlowName = keyof typeof FLOW_LABELS;
export const FLOW_NAMES = keysOf(FLOW_LABELS);

/** Every figure of the monthly report whose orders can be listed. */
export const MONTHLY_FIGURES = [
  ...FLOW_NAMES,
  ...PHASES,
  'due',
  'on_time',
  'amount',
  'paid',
] as const;
export type MonthlyFigure = (typeof MONTHLY_FIGURES)[number];
