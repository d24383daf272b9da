import Block from '@mui/icons-material/Block';
import ChatOutlined from '@mui/icons-material/ChatOutlined';
import ContentCopyOutlined from '@mui/icons-material/ContentCopyOutlined';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import TaskAlt from '@mui/icons-material/TaskAlt';
import type { ComponentType } from 'react';
import { can, canTake, WORKFLOW } from '@contract';
import type { Action, Authority, Order } from '@contract';
import { CancelOrderDialog } from '@/features/corrections/CancelOrderDialog';
import { CloseOrderDialog } from '@/features/corrections/CloseOrderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { AmendOrderDialog } from '../form/AmendOrderDialog';
import { DeleteOrderDialog } from './DeleteOrderDialog';
import { ProgressDialog } from './ProgressDialog';

export type MenuEntry = {
  label: string;
  icon: ComponentType<{ fontSize: 'small' }>;
  /** Left out, everyone is offered the entry. */
  offered?: (user: Authority, order: Order) => boolean;
  danger?: boolean;
} & (
  | { to: (order: Order) => string }
  | { Dialog: ComponentType<OrderDialogProps & { onDeleted: () => void }> }
);

const step = (action: Action) => ({
  label: WORKFLOW[action].label,
  offered: (user: Authority, order: Order) => canTake(user, action, order),
});

/** The order page's 更多操作 menu. An entry leads to a page or opens a dialog. */
export const MENU_ENTRIES: MenuEntry[] = [
  { label: '复制进度', icon: ChatOutlined, Dialog: ProgressDialog },
  { label: '打印派工单', icon: PrintOutlined, to: ({ id }) => `/orders/${id}/print` },
  {
    label: '复制订单',
    icon: ContentCopyOutlined,
    offered: (user) => can(user, 'orders.create'),
    to: ({ id }) => `/orders/new?copy=${id}`,
  },
  { ...step('amend'), icon: EditOutlined, Dialog: AmendOrderDialog },
  { ...step('close'), icon: TaskAlt, Dialog: CloseOrderDialog },
  { ...step('cancel'), icon: Block, Dialog: CancelOrderDialog, danger: true },
  { ...step('delete'), icon: DeleteOutlined, Dialog: DeleteOrderDialog, danger: true },
];
