import AddCommentOutlined from '@mui/icons-material/AddCommentOutlined';
import Block from '@mui/icons-material/Block';
import ChatOutlined from '@mui/icons-material/ChatOutlined';
import ContentCopyOutlined from '@mui/icons-material/ContentCopyOutlined';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import EditNoteOutlined from '@mui/icons-material/EditNoteOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import FactCheckOutlined from '@mui/icons-material/FactCheckOutlined';
import BrokenImageOutlined from '@mui/icons-material/BrokenImageOutlined';
import PauseCircleOutlined from '@mui/icons-material/PauseCircleOutlined';
import PaymentsOutlined from '@mui/icons-material/PaymentsOutlined';
import PrecisionManufacturingOutlined from '@mui/icons-material/PrecisionManufacturingOutlined';
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import SwapHoriz from '@mui/icons-material/SwapHoriz';
import TaskAlt from '@mui/icons-material/TaskAlt';
import type { ComponentType } from 'react';
import { amendsOnlyDelivery, can, canTake, keysOf, maySetAmount, WORKFLOW } from '@contract';
import type { Action, Authority, Order } from '@contract';
import type { ControlProps } from '@/domain/orders/ActionButtons';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { PATHS } from '@/domain/pages/paths';
import { CommentDialog } from '@/features/comments';
import { ScrapDialog } from '@/features/corrections';
import { RecountDialog } from '@/features/doors';
import { lazyDialogsOf } from '@/shared/dialogs/lazyDialog';
import { buttonFor, linkTo, verdictsFor } from './controls';

type MenuDialogProps = OrderDialogProps & { onDeleted: () => void };

const rare = lazyDialogsOf(() => import('./show/rareDialogs'));
const step = lazyDialogsOf(() => import('./stepDialogs'));

const OutboundRecordsDialog = step('出库记录', 'OutboundRecordsDialog');
export const CopyProgressDialog = rare('复制进度', 'CopyProgressDialog');
const DeliveryDialog = rare('修改交货信息', 'DeliveryDialog');
const RequestChangeDialog = rare('申请变更', 'RequestChangeDialog');

type MenuItem = { icon: ComponentType<{ fontSize: 'small' }>; danger?: boolean } & (
  { to: (orderId: number) => string } | { Dialog: ComponentType<MenuDialogProps> }
);

interface ActionUi {
  /** Its button, in queues and on the order page. */
  Control?: ComponentType<ControlProps>;
  /** What the order page says while this is the next step. */
  advice?: string;
  /** The page on which such work is queued. */
  page?: { to: string; label: string };
  /** Its entry in the order page's 更多操作. */
  menu?: MenuItem;
}

const WAREHOUSE = { to: `${PATHS.warehouse}?tab=in-production`, label: '生产管理' };
const OUTBOUND = { to: PATHS.outbound, label: '出库管理' };

/** How each action on a whole order is offered. The workflow says to whom, and when. */
export const ACTIONS: Partial<Record<Action, ActionUi>> = {
  resubmit: {
    Control: linkTo(PATHS.resubmitOrder, '修改并重新提交'),
    advice: '请按审核意见修改，重新提交后从技术审核开始。',
  },
  reviewTechnical: {
    Control: verdictsFor(step('技术审核', 'TechnicalReviewDialog')),
    advice: '订单已提交。技术审核通过时需上传技术下料单。',
    page: { to: PATHS.technicalReview, label: '技术审核' },
  },
  reviewPlacement: {
    Control: verdictsFor(step('下单审核', 'PlacementReviewDialog')),
    advice: '技术审核已通过，下单审核通过后即可安排生产。',
    page: { to: PATHS.placementReview, label: '下单审核' },
  },
  uploadProductionSheet: {
    Control: buttonFor(step('上传生产面单', 'ProductionSheetDialog')),
    advice: '下单审核已通过，可以安排生产。上传生产面单后订单转为待生产。',
    page: { to: PATHS.production, label: '技术下单' },
  },
  acknowledgeChange: { Control: buttonFor(step('确认变更', 'AcknowledgeChangeDialog')) },
  startProduction: {
    Control: buttonFor(step('开始生产', 'StartProductionDialog')),
    advice: '生产面单已上传，开始生产后即可分批入库。',
    page: { ...WAREHOUSE, to: PATHS.warehouse },
  },
  recordInbound: {
    Control: buttonFor(step('分批入库', 'InboundDialog')),
    advice: '产品完工后，按产品类型分批入库。',
    page: WAREHOUSE,
  },
  completeInbound: {
    Control: buttonFor(step('确认入库完成', 'CompleteInboundDialog')),
    advice: '全部产品已入库，请核对后确认。这一步不影响出库。',
    page: WAREHOUSE,
  },
  requestOutbound: {
    Control: buttonFor(step('分批出库', 'OutboundDialog'), '分批出库'),
    advice: '仓库里有可出库的产品，提交出库单后等待审批。',
    page: OUTBOUND,
  },
  resubmitOutbound: {
    Control: buttonFor(OutboundRecordsDialog, '查看被拒批次'),
    advice: '有出库批次被拒绝，可以修改后重新提交，或撤回。',
    page: OUTBOUND,
  },
  decideOutbound: {
    Control: buttonFor(OutboundRecordsDialog),
    advice: '有出库批次等待审批，通过后才计入已出库。',
    page: { to: PATHS.outboundApproval, label: '出库审批' },
  },
  completeOutbound: {
    Control: buttonFor(step('确认出库完成', 'CompleteOutboundDialog')),
    advice: '全部产品已出库，确认后订单流程结束。',
    page: OUTBOUND,
  },
  recordProgress: {
    menu: {
      icon: PrecisionManufacturingOutlined,
      Dialog: step('登记进度', 'RecordProgressDialog'),
    },
  },
  amend: { menu: { icon: EditOutlined, Dialog: rare('修改订单', 'AmendOrderDialog') } },
  scrap: { menu: { icon: BrokenImageOutlined, Dialog: ScrapDialog } },
  recountDoors: {
    Control: buttonFor(RecountDialog),
    advice: '门窗明细是后补的，请按实物说明已入库、已出库的门各在哪几行。',
    menu: { icon: FactCheckOutlined, Dialog: RecountDialog },
  },
  hold: { menu: { icon: PauseCircleOutlined, Dialog: rare('暂停订单', 'HoldDialog') } },
  assign: { menu: { icon: SwapHoriz, Dialog: rare('转交订单', 'AssignDialog') } },
  close: { menu: { icon: TaskAlt, Dialog: rare('结案', 'CloseOrderDialog') } },
  cancel: { menu: { icon: Block, Dialog: rare('取消订单', 'CancelOrderDialog'), danger: true } },
  delete: {
    menu: { icon: DeleteOutlined, Dialog: rare('删除订单', 'DeleteOrderDialog'), danger: true },
  },
};

export type MenuEntry = MenuItem & { label: string };

const COPY_ORDER: MenuEntry = {
  label: '复制订单',
  icon: ContentCopyOutlined,
  to: (id) => `${PATHS.newOrder}?copy=${id}`,
};

/** Lets a factory enter its first amount, since no order has a money section until then. */
const SET_AMOUNT: MenuEntry = {
  label: '合同金额',
  icon: PaymentsOutlined,
  Dialog: rare('合同金额', 'AmountDialog'),
};

/** The menu entries that an owner gets in place of 修改订单 once the order is reviewed. */
const ownersEntries = (user: Authority, order: Order): MenuEntry[] => [
  { label: '修改交货信息', icon: EditOutlined, Dialog: DeliveryDialog },
  ...(canTake(user, 'requestChange', order)
    ? [{ label: WORKFLOW.requestChange.label, icon: EditNoteOutlined, Dialog: RequestChangeDialog }]
    : []),
];

/** This user's 更多操作: first what leaves the order as it is, then the workflow's actions. */
export const menuFor = (user: Authority, order: Order): MenuEntry[] => [
  { label: '留言', icon: AddCommentOutlined, Dialog: CommentDialog },
  { label: '复制进度', icon: ChatOutlined, Dialog: CopyProgressDialog },
  { label: '打印派工单', icon: PrintOutlined, to: PATHS.jobSheet },
  ...(can(user, 'orders.create') ? [COPY_ORDER] : []),
  ...(maySetAmount(user, order) && order.status !== 'cancelled' ? [SET_AMOUNT] : []),
  ...(amendsOnlyDelivery(user, order) ? ownersEntries(user, order) : []),
  ...keysOf(ACTIONS).flatMap((action) => {
    const menu = ACTIONS[action]?.menu;
    return menu && canTake(user, action, order) ? { ...menu, label: WORKFLOW[action].label } : [];
  }),
];
