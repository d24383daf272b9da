/** The queues in which orders wait. `workflow/queues.ts` says which orders each one holds. */
export const QUEUE_LABELS = {
  pending: '待技术审核',
  'order-placement-pending': '待下单审核',
  'technically-approved': '技术审核通过',
  rejected: '审核拒绝',
  approved: '审核通过',
  'to-produce': '待生产',
  'in-production': '生产中及入库中',
  workshop: '车间在制',
  'pending-outbound': '待出库',
  finished: '已完成',
  'warehouse-orders': '生产与仓库',
} as const;

export type QueueName = keyof typeof QUEUE_LABELS;
