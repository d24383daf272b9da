import { useEffect, useImperativeHandle, useRef } from 'react';
import type { Ref } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import type { FieldValues } from 'react-hook-form';
import { useUnsavedWork } from '@/shared/dialogs/unsavedWork';
import { saysTheSame, textOf, withOwnChanges } from './own-changes';

export interface Keeper {
  markSaved: () => void;
}

/** Knows what is the user's own work. It guards that, and all the rest follows `defaults`. */
export function FormKeeper({ defaults, ref }: { defaults: FieldValues; ref: Ref<Keeper> }) {
  const { getValues, setValue } = useFormContext();
  const { submitCount } = useFormState();
  const given = useRef(defaults);
  const saved = useRef<string>(undefined);
  const anchor = useRef<HTMLSpanElement>(null);

  useImperativeHandle(ref, () => ({ markSaved: () => void (saved.current = textOf(getValues())) }));

  useUnsavedWork(
    () =>
      textOf(getValues()) !== saved.current &&
      Object.entries(given.current).some(([name, was]) => !saysTheSame(getValues(name), was)),
  );

  useEffect(() => {
    const before = given.current;
    given.current = defaults;
    for (const [name, value] of Object.entries<unknown>(defaults)) {
      if (saysTheSame(value, before[name])) continue;
      const merged = withOwnChanges<unknown>(before[name], getValues(name), value);
      setValue(name, merged, { shouldValidate: submitCount > 0 });
    }
  }, [defaults, getValues, setValue, submitCount]);

  // On a phone the first problem may be a screen away from the button.
  useEffect(() => {
    const problem = anchor.current?.closest('form')?.querySelector('p.Mui-error');
    problem?.scrollIntoView({ block: 'center' });
  }, [submitCount]);

  return <span ref={anchor} hidden />;
}
