import type { ComponentProps } from 'react';
import { useWatch } from 'react-hook-form';
import type { FieldValues } from 'react-hook-form';
import { DialogBody, DialogFooter, DialogFrame } from '@/shared/dialogs/DialogFrame';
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
  const {
    command,
    defaultValues,
    check,
    doubt,
    whenStale,
    submitLabel,
    cancelLabel,
    color,
    isReady,
    secondSubmit,
    children,
    ...frame
  } = props;
  return (
    <DialogFrame {...frame}>
      <CommandForm command={command} defaultValues={defaultValues} check={check} doubt={doubt}>
        <DialogBody>{children}</DialogBody>
        <Footer
          command={command}
          submitLabel={submitLabel}
          cancelLabel={cancelLabel}
          color={color}
          whenStale={whenStale}
          isReady={isReady}
          onCancel={frame.onClose}
          secondSubmit={secondSubmit}
        />
      </CommandForm>
    </DialogFrame>
  );
}
