import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import type { ComponentType } from 'react';
import { canTake, WORKFLOW } from '@contract';
import type { Action, Authority, Order } from '@contract';
import type { OrderDialogProps } from '../../../workflows/orderDialog';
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
  { ...step('delete'), icon: DeleteOutlined, Dialog: DeleteOrderDialog, danger: true },
];
