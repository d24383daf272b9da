import type { StatusLook } from './statuses';
import { keysOf } from './text';

/** What can appear on an order's timeline. */
export const EVENT_TYPE = {
  created: { label: '创建订单', tone: 'active' },
  resubmitted: { label: '重新提交订单', tone: 'active' },
  technically_approved: { label: '技术审核通过', tone: 'success' },
  technically_rejected: { label: '技术审核拒绝', tone: 'danger' },
  order_placement_pending: { label: '转入下单审核', tone: 'waiting' },
  order_placement_approved: { label: '下单审核通过', tone: 'success' },
  order_placement_rejected: { label: '下单审核拒绝', tone: 'danger' },
  production_sheet_uploaded: { label: '上传生产面单', tone: 'active' },
  production_started: { label: '开始生产', tone: 'active' },
  inbound_recorded: { label: '入库', tone: 'active' },
  inbound_completed: { label: '确认入库完成', tone: 'success' },
  outbound_requested: { label: '申请出库', tone: 'waiting' },
  outbound_resubmitted: { label: '重新提交出库', tone: 'waiting' },
  outbound_approved: { label: '出库审批通过', tone: 'success' },
  outbound_rejected: { label: '出库审批拒绝', tone: 'danger' },
  outbound_withdrawn: { label: '撤回出库申请', tone: 'neutral' },
  outbound_completed: { label: '确认出库完成', tone: 'success' },
  inbound_reversed: { label: '入库红冲', tone: 'danger' },
  outbound_returned: { label: '退货', tone: 'danger' },
  scrapped: { label: '报废', tone: 'danger' },
  doors_recounted: { label: '盘点明细', tone: 'waiting' },
  signed_note_attached: { label: '上传签收单', tone: 'success' },
  amended: { label: '修改订单', tone: 'waiting' },
  file_replaced: { label: '更换文件', tone: 'waiting' },
  change_acknowledged: { label: '确认变更', tone: 'success' },
  held: { label: '暂停订单', tone: 'danger' },
  released: { label: '解除暂停', tone: 'success' },
  commented: { label: '留言', tone: 'active' },
  assigned: { label: '转交订单', tone: 'active' },
  handed_over: { label: '工作交接', tone: 'active' },
  imported: { label: '导入在制订单', tone: 'active' },
  written_off: { label: '核销库存', tone: 'neutral' },
  cancelled: { label: '取消订单', tone: 'neutral' },
  completed: { label: '结案', tone: 'success' },
  deleted: { label: '删除订单', tone: 'neutral' },
} as const satisfies Record<string, StatusLook>;

export type EventType = keyof typeof EVENT_TYPE;
export const EVENT_TYPES = keysOf(EVENT_TYPE);
