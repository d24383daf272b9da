import { keysOf } from './text';

export interface DutyKind {
  label: string;
  /** The page that lists such work, and whose menu entry counts it. */
  page: string;
  /** It counts outbound batches. Left out, it counts each order once. */
  perBatch?: boolean;
  /** No other step waits for it, so the menu's badges leave it out. */
  gatesNothing?: boolean;
}

export const ORDER_LIST = '/orders';

const kinds = {
  resubmit: { label: '被拒绝的订单', page: ORDER_LIST },
  reviewTechnical: { label: '待技术审核', page: '/admin/orders/review' },
  reviewPlacement: { label: '待下单审核', page: '/admin/orders/admin-review' },
  uploadProductionSheet: { label: '待上传生产面单', page: '/production' },
  acknowledgeChange: { label: '待确认的订单变更', page: '/warehouse' },
  startProduction: { label: '待开始生产', page: '/warehouse' },
  recountDoors: { label: '待盘点明细', page: '/warehouse' },
  decideOutbound: { label: '待审批的出库批次', page: '/admin/outbound-approval', perBatch: true },
  recordInbound: { label: '待入库', page: '/warehouse' },
  resubmitOutbound: { label: '被拒绝的出库批次', page: '/outbound', perBatch: true },
  requestOutbound: { label: '可申请出库', page: '/outbound' },
  completeOutbound: { label: '待确认出库完成', page: '/outbound' },
  completeInbound: { label: '待确认入库完成', page: '/warehouse', gatesNothing: true },
  decideChange: { label: '待审批的变更申请', page: ORDER_LIST },
  confirmSheets: { label: '变更后待复核的单据', page: ORDER_LIST },
  reply: { label: '待回复的留言', page: ORDER_LIST },
  readApproval: { label: '已通过的变更申请', page: ORDER_LIST },
} satisfies Record<string, DutyKind>;

export type Duty = keyof typeof kinds;

/** Every kind of to-do. One that is named after a step of the workflow waits for that step. */
export const DUTIES: Record<Duty, DutyKind> = kinds;
export const DUTY_KINDS = keysOf(DUTIES);

/** The address that lists exactly the reader's to-dos of these kinds, all of them on that page. */
export const dutyLink = (page: string, duties: Duty[]): string =>
  page === ORDER_LIST
    ? `${page}?filter=${encodeURIComponent(JSON.stringify({ duty: duties }))}`
    : `${page}?duty=${duties.join()}`;
