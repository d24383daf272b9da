import Block from '@mui/icons-material/Block';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import TaskAlt from '@mui/icons-material/TaskAlt';
import type { ComponentType } from 'react';
import { canTake, WORKFLOW } from '@contract';
import type { Action, Authority, Order } from '@contract';
import { CancelOrderDialog } from '../../../workflows/corrections/CancelOrderDialog';
import { CloseOrderDialog } from '../../../workflows/corrections/CloseOrderDialog';
import type { OrderDialogProps } from '../../../workflows/orderDialog';
import { AmendOrderDialog } from '../amend/AmendOrderDialog';
import { DeleteOrderDialog } from './DeleteOrderDialog';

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
  { ...step('amend'), icon: EditOutlined, Dialog: AmendOrderDialog },
  { ...step('close'), icon: TaskAlt, Dialog: CloseOrderDialog },
  { ...step('cancel'), icon: Block, Dialog: CancelOrderDialog, danger: true },
  { ...step('delete'), icon: DeleteOutlined, Dialog: DeleteOrderDialog, danger: true },
];
