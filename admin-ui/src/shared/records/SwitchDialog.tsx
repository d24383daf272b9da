import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { useUpdateCommand } from './recordCommands';
import type { Closable } from './recordCommands';

interface Props extends Closable {
  resource: 'product-types' | 'robots';
  noun: string;
  record: { id: number; is_active: boolean };
  /** What the switch will bring about. */
  children: ReactNode;
}

export const switchLabel = ({ is_active }: Props['record']) => (is_active ? '停用' : '启用');

/** Switches a record off, or on again. */
export function SwitchDialog({ resource, noun, record, onClose, children }: Props) {
  const verb = switchLabel(record);
  const command = useUpdateCommand(resource, record.id, {
    success: `${noun}已${verb}`,
    failure: `${verb}${noun}失败`,
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      title={verb + noun}
      width="xs"
      submitLabel={`确认${verb}`}
      command={command}
      params={{ is_active: !record.is_active }}
      onClose={onClose}
    >
      <Typography>{children}</Typography>
    </ConfirmDialog>
  );
}
