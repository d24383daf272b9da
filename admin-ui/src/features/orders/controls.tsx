import { Button } from '@mui/material';
import type { ComponentType } from 'react';
import { Link } from 'react-router-dom';
import type { ControlProps } from '@/domain/orders/ActionButtons';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import type { VerdictDialogProps } from '@/domain/orders/verdict';
import { VerdictButtons } from '@/domain/orders/VerdictButtons';
import { OrderRowButton, OrderRowDialog } from '@/domain/queues/RowDialog';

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
