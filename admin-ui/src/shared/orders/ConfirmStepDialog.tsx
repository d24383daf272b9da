import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { WORKFLOW } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { frameFor } from './orderDialog';
import type { OrderDialogProps } from './orderDialog';

interface Props extends OrderDialogProps {
  step: 'startProduction' | 'completeInbound' | 'completeOutbound';
  question: string;
  success: string;
  failure: string;
  children?: ReactNode;
}

/** Asks before a step that takes no input. */
export function ConfirmStepDialog({
  step,
  question,
  success,
  failure,
  children,
  ...dialog
}: Props) {
  const command = useCommand(step, { success, failure, onSuccess: dialog.onClose });
  return (
    <ConfirmDialog
      {...frameFor(dialog)}
      title={WORKFLOW[step].label}
      submitLabel="确认"
      command={command}
      params={{ id: dialog.order.id }}
    >
      {children}
      <Typography>{question}</Typography>
    </ConfirmDialog>
  );
}
