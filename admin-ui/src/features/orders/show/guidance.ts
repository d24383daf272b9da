import type { Action } from '@contract';

interface Guidance {
  advice: string;
  /** The page on which such work is queued. */
  page?: { to: string; label: string };
}

const WAREHOUSE = { to: '/warehouse?tab=in-production', label: '生产管理' };
const OUTBOUND = { to: '/outbound', label: '出库管理' };

export const GUIDANCE: Partial<Record<Action, Guidance>> = {
  resubmit: { advice: '请按审核意见修改，重新提交后从技术审核开始。' },
  reviewTechnical: {
    advice: '订单已提交。技术审核通过时需上传技术下料单。',
    page: { to: '/admin/orders/review', label: '技术审核' },
  },
  reviewPlacement: {
    advice: '技术审核已通过，下单审核通过后即可安排生产。',
    page: { to: '/admin/orders/admin-review', label: '下单审核' },
  },
  uploadProductionSheet: {
    advice: '下单审核已通过，可以安排生产。上传生产面单后订单转为待生产。',
    page: { to: '/production', label: '技术下单' },
  },
  startProduction: {
    advice: '生产面单已上传，开始生产后即可分批入库。',
    page: { ...WAREHOUSE, to: '/warehouse' },
  },
  recordInbound: { advice: '产品完工后，按产品类型分批入库。', page: WAREHOUSE },
  completeInbound: { advice: '全部产品已入库，请核对后确认。这一步不影响出库。', page: WAREHOUSE },
  requestOutbound: { advice: '仓库里有可出库的产品，提交出库单后等待审批。', page: OUTBOUND },
  resubmitOutbound: {
    advice: '有出库批次被拒绝，申请人可以修改后重新提交，或撤回。',
    page: OUTBOUND,
  },
  decideOutbound: {
    advice: '有出库批次等待审批，通过后才计入已出库。',
    page: { to: '/admin/outbound-approval', label: '出库审批' },
  },
  completeOutbound: { advice: '全部产品已出库，确认后订单流程结束。', page: OUTBOUND },
};
