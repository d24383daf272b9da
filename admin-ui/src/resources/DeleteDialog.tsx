import type { ReactNode } from 'react';
import { FormDialog } from '../components/form/FormDialog';
import type { Closable } from './recordCommands';
import { useDeleteCommand } from './recordCommands';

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
    <FormDialog
      title={`删除${noun}`}
      width="xs"
      submitLabel="确认删除"
      color="error"
      command={command}
      defaultValues={{}}
      check={() => ({ data: {} })}
      isReady={() => !blocked}
      onClose={onClose}
    >
      {children}
    </FormDialog>
  );
}
