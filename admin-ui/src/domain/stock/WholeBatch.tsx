import { Alert, Button } from '@mui/material';
import { useContext } from 'react';
import type { Command } from '@/shared/api/useCommand';
import { confirmDropping, DialogIdContext } from '@/shared/prompts/unsavedEdits';
import { ActionNotice } from '@/shared/ui/ActionNotice';

interface Props<Params> {
  command: Command<Params>;
  /** The button is disabled until this is known. */
  request: Params | undefined;
  /** False when there is nothing to take. A failure still shows, since it may be the reason. */
  isOffered: boolean;
  name: string;
  title: string;
  text: string;
  label: string;
}

/** Says what a batch of everything would hold, and sends it in one tap. */
export function WholeBatch<Params>({
  command,
  request,
  isOffered,
  label,
  ...notice
}: Props<Params>) {
  const dialogId = useContext(DialogIdContext);
  const send = () => request && confirmDropping(() => void command.run(request), dialogId);
  return (
    <>
      {isOffered && (
        <ActionNotice severity="info" {...notice}>
          <Button
            variant="contained"
            disabled={!request}
            loading={command.isPending}
            // The second click of a double click that opened the dialog may land here.
            onClick={({ detail }) => detail <= 1 && send()}
          >
            {label}
          </Button>
        </ActionNotice>
      )}
      {command.failure && (
        <Alert severity={command.unanswered ? 'warning' : 'error'}>{command.failure}</Alert>
      )}
    </>
  );
}
