import { FILE_FIELD, extensionOf } from '../order-core';

/** The earlier sheet that each later one may be a copy of. */
export const REUSED_FROM = {
  technical_cutting_sheet: 'order_file',
  production_sheet: 'technical_cutting_sheet',
} as const;
export type LaterSheet = keyof typeof REUSED_FROM;

/** What is known of the earlier sheet. */
export interface EarlierSheet {
  name: string | null;
  /** Set when it is also the sales file of an order that has an amount. */
  isPriced?: boolean;
}

/** Says why the earlier sheet cannot serve as this one, or gives undefined if it can. */
export function reuseProblem(field: LaterSheet, { name, isPriced }: EarlierSheet) {
  const { label, extensions } = FILE_FIELD[field];
  const earlier = FILE_FIELD[REUSED_FROM[field]].label;
  const refusal = (why: string) => `${why}，不能沿用，请上传${label}`;
  if (!name) return refusal(`该订单没有${earlier}`);
  if (!extensions.includes(extensionOf(name))) return refusal(`${earlier}是图片`);
  return isPriced ? refusal(`${earlier}同时是带价格的销售单`) : undefined;
}

export const REUSE_NEEDS_RECHECK = '订单有变更，技术下料单尚未复核，不能沿用为生产面单';
