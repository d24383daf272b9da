import Add from '@mui/icons-material/Add';
import type { ComponentType } from 'react';
import { DialogButton } from '../components/DialogButton';

export interface Closable {
  onClose: () => void;
}

export function CreateButton(props: { label: string; dialog: ComponentType<Closable> }) {
  const { label, dialog: Dialog } = props;
  return (
    <DialogButton
      size="medium"
      variant="contained"
      startIcon={<Add />}
      dialog={(close) => <Dialog onClose={close} />}
    >
      {label}
    </DialogButton>
  );
}
