import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { Form } from 'react-admin';
import type { FieldValues, Resolver } from 'react-hook-form';
import type { Checked, FieldErrors } from '@contract';
import { ApiError } from '@/shared/api/errors';
import type { Command } from '@/shared/api/useCommand';
import { ask } from '@/shared/prompts/questions';
import { FormKeeper } from './FormKeeper';
import type { Keeper } from './FormKeeper';

/** Holds the problems of fields that the form does not have. `SubmitBar` shows them. */
export const WHOLE_FORM = 'non_field_errors';

/** One sentence per input: `order_items.0.quantity` belongs to the input `order_items`. */
function byInput(errors: FieldErrors, values: object): FieldErrors {
  const placed: FieldErrors = {};
  for (const [path, sentence] of Object.entries(errors)) {
    const [input = ''] = path.split('.');
    placed[input in values ? input : WHOLE_FORM] ??= sentence;
  }
  return placed;
}

export interface CommandFormProps<Values, Params> {
  command: Command<Params>;
  /**
   * A value for every input. When a default changes, its input follows, but keeps the user's own
   * edits.
   */
  defaultValues: Values;
  /** Turns what was typed into the command's parameters, usually by `checkInput`. */
  check: (values: Values) => Checked<Params>;
  /**
   * Returns a warning about input that is allowed but probably a typo. The form asks before sending
   * it.
   */
  doubt?: (values: Values) => string | undefined;
  children: ReactNode;
}

/** A react-admin form that runs a command, and keeps what was typed and chosen when it fails. */
export function CommandForm<Values extends FieldValues, Params>(
  props: CommandFormProps<Values, Params>,
) {
  const { command, check, doubt, defaultValues, children } = props;
  const [initial] = useState<FieldValues>(defaultValues);
  const keeper = useRef<Keeper>(null);

  const resolver: Resolver = (values) => {
    const { errors } = check(values as Values);
    if (!errors) return { values, errors: {} };
    const entries = Object.entries(byInput(errors, initial));
    return {
      values: {},
      errors: Object.fromEntries(
        entries.map(([input, message]) => [input, { type: 'check', message }]),
      ),
    };
  };

  const submit = async (values: FieldValues) => {
    const checked = check(values as Values);
    if (checked.errors) return undefined;
    const text = doubt?.(values as Values);
    if (text && !(await ask({ title: '请核对', text, yes: '仍然提交', no: '返回修改' }))) {
      return undefined;
    }
    const error = await command.run(checked.data, () => keeper.current?.markSaved());
    return error instanceof ApiError ? byInput(error.details, initial) : undefined;
  };

  return (
    <Form
      record={initial}
      resolver={resolver}
      onSubmit={submit}
      noValidate
      disableInvalidFormNotification
    >
      {children}
      <FormKeeper ref={keeper} defaults={defaultValues} onEdit={command.noteEdit} />
    </Form>
  );
}
