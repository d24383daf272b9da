import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useEffect } from 'react';
import type { MouseEvent } from 'react';
import { createStore } from '@/shared/store';

export interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
}

const open = createStore<(Question & { resolve: (agreed: boolean) => void }) | null>(null);

function answer(agreed: boolean) {
  open.get()?.resolve(agreed);
  open.set(null);
}

/**
 * The second click of a double click on the asking button may land here, and must not count as an
 * answer.
 */
const answerOnClick =
  (agreed: boolean) =>
  ({ detail }: MouseEvent) => {
    if (detail < 2) answer(agreed);
  };

/**
 * Asks a question above whatever is open. Enter and Escape both answer no, and a click outside is
 * ignored.
 */
export function ask(question: Question): Promise<boolean> {
  answer(false);
  return new Promise((resolve) => open.set({ ...question, resolve }));
}

export function OpenQuestion() {
  const question = open.useValue();
  useEffect(() => () => answer(false), []);
  if (!question) return null;
  return (
    <Dialog open maxWidth="xs" onClose={(_, reason) => reason === 'escapeKeyDown' && answer(false)}>
      <DialogTitle>{question.title}</DialogTitle>
      <DialogContent>{question.text}</DialogContent>
      <DialogActions sx={{ px: 3, pb: 2 }}>
        <Button color="error" onClick={answerOnClick(true)}>
          {question.yes}
        </Button>
        <Button variant="contained" autoFocus onClick={answerOnClick(false)}>
          {question.no}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
