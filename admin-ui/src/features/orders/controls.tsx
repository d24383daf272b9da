import { Button } from '@mui/material';
import type { ComponentType } from 'react';
import { Link } from 'react-router-dom';
import type { ControlProps } from '@/shared/orders/ActionButtons';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import type { VerdictDialogProps } from '@/shared/orders/verdict';
import { VerdictButtons } from '@/shared/orders/VerdictButtons';
import { OrderRowButton, OrderRowDialog } from '@/shared/queues/RowDialog';

export const linkTo = (path: (orderId: number) => string, label: string) =>
  function PageLink({ order, size, variant }: ControlProps) {
    return (
      <Button component={Link} to={path(order.id)} size={size} variant={variant}>
        {label}
      </Button>
    );
  };

export const buttonFor = (Dialog: ComponentType<OrderDialogProps>, ownLabel?: string) =>
  function Opener({ label, ...control }: ControlProps) {
    return (
      <OrderRowButton {...control} title={label} Dialog={Dialog}>
        {ownLabel}
      </OrderRowButton>
    );
  };

export const verdictsFor = (Dialog: ComponentType<OrderDialogProps & VerdictDialogProps>) =>
  function Verdicts({ order, action, label, size }: ControlProps) {
    return (
      <VerdictButtons
        size={size}
        row={order}
        dialog={(shown, props) => (
          <OrderRowDialog row={shown} action={action} title={label}>
            {(whole) => <Dialog order={whole} {...props} />}
          </OrderRowDialog>
        )}
      />
    );
  };
