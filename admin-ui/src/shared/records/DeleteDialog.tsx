import type { ReactNode } from 'react';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { useDeleteCommand } from './recordCommands';
import type { Closable } from './recordCommands';

interface Props extends Closable {
  resource: 'users' | 'roles' | 'robots';
  noun: string;
  id: number;
  /** The children then say what stands in the way. */
  blocked?: boolean;
  children: ReactNode;
}

export function DeleteDialog({ resource, noun, id, blocked = false, onClose, children }: Props) {
  const command = useDeleteCommand(resource, id, {
    success: `${noun}删除成功`,
    failure: `删除${noun}失败`,
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      title={`删除${noun}`}
      width="xs"
      submitLabel="确认删除"
      color="error"
      command={command}
      params={{}}
      isReady={() => !blocked}
      onClose={onClose}
    >
      {children}
    </ConfirmDialog>
  );
}
