import type { OrderState } from './step';

// In these two states the door lines' stock cannot be trusted, so it must not move.

export const NEEDS_RECOUNT =
  '该订单的门窗明细是后补的，还不知道库存在哪几行，请先由生产管理员盘点明细';

export const uncounted = (order: OrderState): string | undefined =>
  order.needs_recount ? NEEDS_RECOUNT : undefined;

/**
 * Recognises the warning by which an earlier release asked staff to scrap a remade line's stock by
 * hand.
 */
export const asksForScrap = (warning: string): boolean =>
  /需重做(，请报废库存：|并报废库存，)/.test(warning.replace(/（原因：.*/s, ''));

export const unscrapped = (order: Pick<OrderState, 'change_warnings'>): string | undefined =>
  order.change_warnings.some(asksForScrap)
    ? '该订单有需重做的门可能还在库存中，请先由生产管理员报废并确认变更，再出库'
    : undefined;
