import { createContext, useContext, useEffect, useEffectEvent } from 'react';
import { ask } from './questions';
import type { Question } from './questions';

/** Identifies the dialog around a form. It is unset for a form on a page. */
export const DialogIdContext = createContext<string | undefined>(undefined);

const guards = new Set<{ dialogId?: string; isUnsaved: () => boolean; question?: Question }>();

const unsavedIn = (dialogId?: string) =>
  [...guards].filter((guard) => (!dialogId || guard.dialogId === dialogId) && guard.isUnsaved());

/** Whether there are unsaved edits in this dialog or, with no `dialogId`, anywhere. */
export const hasUnsavedEdits = (dialogId?: string) => unsavedIn(dialogId).length > 0;

export const forgetUnsavedEdits = () => guards.clear();

/**
 * Guards what a component holds against closing, leaving, reloading and an ended sign-in. Pass a
 * constant `question` if what it holds is not something that was typed.
 */
export function useUnsavedEdits(isUnsaved: () => boolean, question?: Question): void {
  const dialogId = useContext(DialogIdContext);
  const latest = useEffectEvent(isUnsaved);
  useEffect(() => {
    const guard = { dialogId, isUnsaved: () => latest(), question };
    guards.add(guard);
    return () => void guards.delete(guard);
  }, [dialogId, question]);
}

const DROP_EDITS: Question = {
  title: '放弃填写的内容？',
  text: '这里填写的内容和选择的文件将被清除，不能找回。',
  yes: '放弃',
  no: '继续填写',
};

export const askToDrop = (dialogId?: string) =>
  ask(unsavedIn(dialogId).find(({ question }) => question)?.question ?? DROP_EDITS);

/**
 * Runs an action that would drop unsaved edits, in one dialog or anywhere. If there are any, it
 * asks first.
 */
export function confirmDropping(drop: () => void, dialogId?: string): void {
  if (hasUnsavedEdits(dialogId)) void askToDrop(dialogId).then((agreed) => agreed && drop());
  else drop();
}
