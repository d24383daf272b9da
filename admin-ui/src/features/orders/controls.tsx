import { Button } from '@mui/material';
import type { ComponentType } from 'react';
import { Link } from 'react-router-dom';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import type { ControlProps } from '@/shared/orders/ActionButtons';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import type { VerdictDialogProps } from '@/shared/orders/verdict';
import { VerdictButtons } from '@/shared/orders/VerdictButtons';

export const linkTo = (path: (orderId: number) => string, label: string) =>
  function PageLink({ order, size, variant }: ControlProps) {
    return (
      <Button component={Link} to={path(order.id)} size={size} variant={variant}>
        {label}
      </Button>
    );
  };

export const buttonFor = (Dialog: ComponentType<OrderDialogProps>, ownLabel?: string) =>
  function Opener({ order, label, ...look }: ControlProps) {
    return (
      <DialogButton {...look} dialog={(close) => <Dialog order={order} onClose={close} />}>
        {ownLabel ?? label}
      </DialogButton>
    );
  };

export const verdictsFor = (Dialog: ComponentType<OrderDialogProps & VerdictDialogProps>) =>
  function Verdicts({ order, size }: ControlProps) {
    return (
      <VerdictButtons
        size={size}
        row={order}
        dialog={(shown, props) => <Dialog order={shown} {...props} />}
      />
    );
  };
