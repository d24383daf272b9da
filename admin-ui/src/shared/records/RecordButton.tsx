import Add from '@mui/icons-material/Add';
import type { ButtonProps } from '@mui/material';
import { createContext } from 'react';
import type { ReactNode } from 'react';
import {
  RecordContextProvider,
  ResourceContextProvider,
  useRecordContext,
  useResourceContext,
} from 'react-admin';
import type { RaRecord } from 'react-admin';
import { DialogButton } from '@/shared/dialogs/DialogButton';

/** A form replaces react-admin's record context with its own values, so this keeps the row. */
export const DialogRecordContext = createContext<RaRecord | undefined>(undefined);

/** The record of the page or row around the caller, or of the dialog that was opened from it. */
export function useRecord<Row extends RaRecord>(): Row {
  const record = useRecordContext<Row>();
  if (!record) throw new Error('useRecord needs a record around it');
  return record;
}

interface ScopeProps {
  resource: string | undefined;
  record: RaRecord | undefined;
  children: ReactNode;
}

/** The root of the dialog, so that `useRenewDialogProps` can give it a newer `record`. */
const RecordScope = ({ resource, record, children }: ScopeProps) => (
  <ResourceContextProvider value={resource}>
    <RecordContextProvider value={record}>
      <DialogRecordContext value={record}>{children}</DialogRecordContext>
    </RecordContextProvider>
  </ResourceContextProvider>
);

type Props = ButtonProps & { dialog: ReactNode };

/** Opens a dialog above the page, with the list's resource and the row as it stands now. */
export function RecordButton({ dialog, ...button }: Props) {
  const resource = useResourceContext();
  const record = useRecordContext();
  return (
    <DialogButton
      {...button}
      dialog={
        <RecordScope resource={resource} record={record}>
          {dialog}
        </RecordScope>
      }
    />
  );
}

export const CreateButton = (props: Props) => (
  <RecordButton size="medium" variant="contained" startIcon={<Add />} {...props} />
);
