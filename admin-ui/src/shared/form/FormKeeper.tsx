import { useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';
import type { Ref } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import type { FieldValues } from 'react-hook-form';
import { useUnsavedEdits } from '@/shared/prompts/unsavedEdits';
import { saysTheSame, textOf, withOwnEdits } from './own-edits';

export interface Keeper {
  markSaved: () => void;
}

interface Props {
  defaults: FieldValues;
  onEdit: () => void;
  ref: Ref<Keeper>;
}

let isFollowing = false;

/** Sets values that come from the stored record, so that they do not count as the user's edits. */
export function follow(setValues: () => void): void {
  isFollowing = true;
  setValues();
  isFollowing = false;
}

/**
 * Guards the user's own edits against being lost, and keeps every other value in step with
 * `defaults`.
 */
export function FormKeeper({ defaults, onEdit, ref }: Props) {
  const { getValues, setValue, subscribe } = useFormContext();
  const { submitCount, isSubmitting } = useFormState();
  const wasSent = isSubmitting || submitCount > 0;
  const given = useRef(defaults);
  const saved = useRef<string>(undefined);
  const anchor = useRef<HTMLSpanElement>(null);

  useImperativeHandle(ref, () => ({ markSaved: () => void (saved.current = textOf(getValues())) }));

  useUnsavedEdits(
    () =>
      textOf(getValues()) !== saved.current &&
      Object.entries(given.current).some(([name, was]) => !saysTheSame(getValues(name), was)),
  );

  useEffect(() => {
    const before = given.current;
    given.current = defaults;
    for (const [name, value] of Object.entries<unknown>(defaults)) {
      if (saysTheSame(value, before[name])) continue;
      const merged = withOwnEdits<unknown>(before[name], getValues(name), value);
      follow(() => setValue(name, merged, { shouldValidate: submitCount > 0 }));
    }
  }, [defaults, getValues, setValue, submitCount]);

  const noteEdit = useEffectEvent(onEdit);
  useEffect(() => {
    if (!wasSent) return undefined;
    let last = textOf(getValues());
    // The form also reports values that have not changed, as when an input loses the focus.
    const callback = () => {
      const now = textOf(getValues());
      if (now !== last && !isFollowing) noteEdit();
      last = now;
    };
    return subscribe({ formState: { values: true }, callback });
  }, [getValues, subscribe, wasSent]);

  // On a phone the first problem may be a screen away from the button.
  useEffect(() => {
    const problem = anchor.current?.closest('form')?.querySelector('p.Mui-error');
    problem?.scrollIntoView({ block: 'center' });
  }, [submitCount]);

  return <span ref={anchor} hidden />;
}
