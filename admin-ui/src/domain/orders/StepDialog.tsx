import type { FieldValues } from 'react-hook-form';
import type { InboundBatch, OutboundBatch } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import type { CommandOptions } from '@/shared/api/useCommand';
import type { Verb, VerbParams } from '@/shared/api/verbs';
import { useClose } from '@/shared/dialogs/useClose';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import type { FormDialogProps } from '@/shared/form/FormDialog';
import { describeOrder } from './describe';
import { StaleOrder } from './StaleOrder';

type Form<Values, V extends Verb> = FormDialogProps<Values, Omit<VerbParams<V>, 'id'>>;

type Props<Values, V extends Verb> = Omit<Form<Values, V>, 'command' | 'subtitle'> &
  Pick<CommandOptions<unknown>, 'success' | 'failure' | 'toastFailure' | 'onFailure'> & {
    verb: V;
    /** Called after the dialog has closed on a success. */
    onDone?: () => void;
    order: { id: number; order_number: string; project_name: string };
    /** Pass this when the verb acts on one batch of the order. */
    batch?: { id: number } | InboundBatch | OutboundBatch;
  };

/** The dialog of a workflow step: sends its form through a verb, and closes on success. */
export function StepDialog<Values extends FieldValues, V extends Verb>(props: Props<Values, V>) {
  const { verb, order, batch, check, onDone, ...dialog } = props;
  const close = useClose();
  const onSuccess = () => {
    close();
    onDone?.();
  };
  const command = useCommand(verb, { ...dialog, onSuccess });
  const { id } = batch ?? order;
  const versioned = batch && 'approval_status' in batch ? batch : undefined;
  return (
    <FormDialog<Values, VerbParams<V>>
      whenStale={<StaleOrder command={command} order={order} batch={versioned} />}
      {...dialog}
      subtitle={describeOrder(order)}
      command={command}
      check={(values) => withExtras(check(values), { id })}
    />
  );
}
