import { Typography } from '@mui/material';
import { useState } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import { CreateBase, EditBase, useDataProvider, useResourceContext } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import type { CallOptions } from '@/shared/api/api';
import { refreshCurrentUser } from '@/shared/api/queryClient';
import { useCallCommand, useSaveCommand } from '@/shared/api/useCommand';
import type { Command } from '@/shared/api/useCommand';
import { useClose } from '@/shared/dialogs/useClose';
import { withExtras } from '@/shared/form/checks';
import { FormDialog, NO_INPUT } from '@/shared/form/FormDialog';
import { useRecord } from './RecordButton';
import { StaleDialogRecord } from './StaleRecord';
import type { FactsOf, Versioned } from './StaleRecord';

type Props<Values extends FieldValues> = Omit<
  ComponentProps<typeof FormDialog<Values, object>>,
  'command'
> & { success: string; failure: string };

/** Sends only what `check` returns, where react-admin's own form would send the whole record. */
function SaveDialog<Values extends FieldValues>(
  props: Props<Values> & { staleNotice?: (command: Command<object>) => ReactNode },
) {
  const { success, failure, staleNotice, ...form } = props;
  const close = useClose();
  const onSuccess = () => {
    close();
    // Admins may edit themselves.
    void refreshCurrentUser();
  };
  const command = useSaveCommand({ success, failure, onSuccess });
  return <FormDialog whenStale={staleNotice?.(command)} {...form} command={command} />;
}

export const CreateDialog = <Values extends FieldValues>(props: Props<Values>) => (
  <CreateBase disableAuthentication>
    <SaveDialog {...props} />
  </CreateBase>
);

/**
 * The form starts from the row that was clicked, and sends that row's version. If a colleague has
 * changed the record since, it shows how its `facts` differ.
 */
export function EditDialog<Values extends FieldValues, Row extends Versioned>({
  facts,
  check,
  ...form
}: Props<Values> & { facts?: FactsOf<Row> }) {
  const { id, version } = useRecord<Row>();
  return (
    <EditBase
      id={id}
      mutationMode="pessimistic"
      queryOptions={{ enabled: false }}
      disableAuthentication
    >
      <SaveDialog
        {...form}
        check={(values) => withExtras(check(values), { version })}
        staleNotice={(command) => <StaleDialogRecord command={command} facts={facts} />}
      />
    </EditBase>
  );
}

interface ConfirmProps {
  /** What the record is called. */
  noun: string;
  children: ReactNode;
}

export const switchLabel = ({ is_active }: { is_active: boolean }) => (is_active ? '停用' : '启用');

/** Switches a record off, or on again. The children say what that brings about. */
export function SwitchDialog({ noun, children }: ConfirmProps) {
  // The record is kept as it was clicked. If a colleague has switched it too, continuing must not
  // switch it back.
  const [record] = useState(useRecord<{ id: number; is_active: boolean }>());
  const verb = switchLabel(record);
  return (
    <EditDialog
      title={verb + noun}
      width="xs"
      submitLabel={`确认${verb}`}
      success={`${noun}已${verb}`}
      failure={`${verb}${noun}失败`}
      defaultValues={{}}
      check={() => ({ data: { is_active: !record.is_active } })}
    >
      <Typography>{children}</Typography>
    </EditDialog>
  );
}

/** When it is `blocked`, the children say what stands in the way. */
export function DeleteDialog({ noun, blocked, children }: ConfirmProps & { blocked?: boolean }) {
  const { id } = useRecord();
  const resource = useResourceContext() ?? '';
  const dataProvider = useDataProvider();
  const close = useClose();
  const remove = async (_: object, meta: CallOptions) => {
    // A repeated delete would find nothing to delete, and this dialog does not need the answer.
    if (!meta.isRepeat) await dataProvider.delete(resource, { id, meta });
  };
  const command = useCallCommand(remove, {
    success: `${noun}删除成功`,
    failure: `删除${noun}失败`,
    onSuccess: close,
  });
  return (
    <FormDialog
      {...NO_INPUT}
      title={`删除${noun}`}
      width="xs"
      submitLabel="确认删除"
      color="error"
      command={command}

      isReady={() => !blocked}
    >
      {children}
    </FormDialog>
  );
}
