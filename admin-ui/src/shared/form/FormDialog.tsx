import type { ComponentProps } from 'react';
import { useWatch } from 'react-hook-form';
import type { FieldValues } from 'react-hook-form';
import { DialogBody, DialogFooter, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';
import { CommandForm } from './CommandForm';
import type { CommandFormProps } from './CommandForm';
import { SubmitBar } from './SubmitBar';
import type { SubmitBarProps } from './SubmitBar';

interface Readiness<Values> {
  /** Keeps the submit button disabled until this holds. */
  isReady?: (values: Values) => boolean;
}

function Footer<Values>({ isReady, ...bar }: SubmitBarProps & Readiness<Values>) {
  const values = useWatch() as Values;
  return (
    <DialogFooter>
      <SubmitBar {...bar} disabled={isReady && !isReady(values)} />
    </DialogFooter>
  );
}

export type FormDialogProps<Values, Params> = ComponentProps<typeof DialogFrame> &
  CommandFormProps<Values, Params> &
  Pick<SubmitBarProps, 'submitLabel' | 'secondSubmit' | 'cancelLabel' | 'color' | 'whenStale'> &
  Readiness<Values>;

/** A dialog that is one form. */
export function FormDialog<Values extends FieldValues, Params>(
  props: FormDialogProps<Values, Params>,
) {
  return (
    <DialogFrame {...props}>
      <CommandForm {...props}>
        <DialogBody>{props.children}</DialogBody>
        <Footer {...props} onCancel={useClose()} />
      </CommandForm>
    </DialogFrame>
  );
}

/** Makes a form's dialog a plain question. */
export const NO_INPUT = { submitLabel: '确认', defaultValues: {}, check: () => ({ data: {} }) };
