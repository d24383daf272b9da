import type { ComponentProps } from 'react';
import { FormDialog } from './FormDialog';

type Props<Params> = Omit<
  ComponentProps<typeof FormDialog<object, Params>>,
  'defaultValues' | 'check'
> & { params: Params };

/** Asks before a command that takes no input. */
export const ConfirmDialog = <Params,>({ params, ...dialog }: Props<Params>) => (
  <FormDialog {...dialog} defaultValues={{}} check={() => ({ data: params })} />
);
