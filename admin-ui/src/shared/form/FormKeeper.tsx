import { useEffect, useImperativeHandle, useRef } from 'react';
import type { Ref } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import type { FieldValues } from 'react-hook-form';
import { useUnsavedWork } from '@/shared/dialogs/unsavedWork';

/** react-admin turns an emptied input into null, and JSON would turn every file into `{}`. */
const textOf = (value: unknown) =>
  JSON.stringify(value, (_, part: unknown) =>
    part instanceof File ? [part.name, part.size, part.lastModified] : (part ?? ''),
  );

export interface Keeper {
  markSaved: () => void;
}

/** Knows which inputs hold the user's own work. It guards those, and the rest follow `defaults`. */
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
      Object.entries(given.current).some(([name, was]) => textOf(getValues(name)) !== textOf(was)),
  );

  useEffect(() => {
    const before = given.current;
    given.current = defaults;
    for (const [name, value] of Object.entries<unknown>(defaults)) {
      const was = textOf(before[name]);
      if (textOf(value) === was || textOf(getValues(name)) !== was) continue;
      setValue(name, value, { shouldValidate: submitCount > 0 });
    }
  }, [defaults, getValues, setValue, submitCount]);

  // On a phone the first problem may be a screen away from the button.
  useEffect(() => {
    const problem = anchor.current?.closest('form')?.querySelector('p.Mui-error');
    problem?.scrollIntoView({ block: 'center' });
  }, [submitCount]);

  return <span ref={anchor} hidden />;
}
