import type { Checked } from '@contract';
import { batchNumberDoubt } from './batchNumberDoubt';
import { labelDoubt } from './labelDoubt';
import type { LabelledBatch } from './labelDoubt';

/** Joins all the doubts about a batch into one question, which the form asks before sending. */
export const batchDoubt =
  <Values extends { batch_number: string }>(
    others: { batch_number: string }[],
    check: (values: Values) => Checked<LabelledBatch>,
  ) =>
  (values: Values) =>
    [batchNumberDoubt(others)(values), labelDoubt(check(values).data)].join('') || undefined;
