import type { Action } from './workflow';

const ordersWith = (filter: object) =>
  `/orders?filter=${encodeURIComponent(JSON.stringify(filter))}`;

/** For each step that can become a to-do: its heading, and the page where it is done. */
export const DUTIES = {
  resubmit: { label: '被拒绝的订单', link: ordersWith({ queue: 'rejected' }) },
  reviewTechnical: { label: '待技术审核', link: '/admin/orders/review' },
  reviewPlacement: { label: '待下单审核', link: '/admin/orders/admin-review' },
  uploadProductionSheet: { label: '待上传生产面单', link: '/production' },
  acknowledgeChange: { label: '待确认的订单变更', link: '/warehouse' },
  startProduction: { label: '待开始生产', link: '/warehouse?tab=to-produce' },
  decideOutbound: { label: '待审批的出库批次', link: '/admin/outbound-approval' },
  recordInbound: { label: '待入库', link: '/warehouse?tab=in-production' },
  resubmitOutbound: { label: '被拒绝的出库批次', link: '/outbound' },
  requestOutbound: { label: '可申请出库', link: '/outbound' },
  completeOutbound: { label: '待确认出库完成', link: '/outbound' },
  completeInbound: { label: '待确认入库完成', link: '/warehouse?tab=in-production' },
} satisfies Partial<Record<Action, { label: string; link: string }>>;

export type Duty = keyof typeof DUTIES;

/**
 * The page for rejected work that is all the user's own. An admin who stands in for someone who has
 * left needs the wider list in `DUTIES`.
 */
export const OWN_WORK_LINKS: Partial<Record<Duty, (userId: number) => string>> = {
  resubmit: (user_id) => ordersWith({ queue: 'rejected', user_id }),
  resubmitOutbound: () => '/outbound?batches=mine',
};
