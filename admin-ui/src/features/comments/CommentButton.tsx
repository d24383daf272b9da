import type { ButtonProps } from '@mui/material';
import type { Person } from '@contract';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { lazyDialog } from '@/shared/dialogs/lazyDialog';
import type { CommentedOrder } from './CommentDialog';

export const CommentDialog = lazyDialog('留言', () => import('./CommentDialog'));

interface Props extends ButtonProps {
  order: CommentedOrder;
  /** This person is already mentioned when the dialog opens. */
  to?: Person;
}

export const CommentButton = ({ order, to, ...button }: Props) => (
  <DialogButton {...button} dialog={<CommentDialog order={order} to={to} />} />
);
