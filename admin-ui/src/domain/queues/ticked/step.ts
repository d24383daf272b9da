import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { Checked } from '@contract';
import type { Verb, VerbParams, VerbResult } from '@/shared/api/verbs';
import type { TickedSource } from './sources';

/** What `TickedButton` gives its dialog. */
export interface TickedProps {
  ids: number[];
  /** Called when the first row is sent. */
  onStart?: () => void;
}

export interface RowProps<Row, Draft> {
  row: Row;
  draft: Draft;
  setDraft: (draft: Draft) => void;
}

/**
 * One step that is taken for each ticked row. `Draft` is what the user may edit on a row, and
 * `Shared` is what they type once for all rows.
 */
export interface TickedStep<
  Row extends { id: number },
  V extends Verb,
  Draft = undefined,
  Values extends FieldValues = FieldValues,
  Shared = Values,
> {
  title: string;
  width?: 'sm' | 'md' | 'lg';
  /** What confirming will do. */
  hint?: string;
  source: TickedSource<Row>;
  verb: V;
  /** With 通过, the button reads 确认通过 3 个订单, and a row ends as 已通过 or 未通过. */
  deed: string;
  /** What failed, for when the server gives no sentence of its own. */
  failure: string;
  /** The fields that are typed once, as in a `CommandForm`. They lock once a row is saved. */
  shared?: {
    defaultValues: Values;
    inputs: ReactNode;
    check: (values: Values) => Checked<Shared>;
    doubt?: (values: Values) => string | undefined;
  };
  /** A row's values until the user edits them. */
  draft?: (row: Row) => Draft;
  /** A row's facts, notices and inputs. They are drawn under its name until it is saved. */
  Details: (props: RowProps<Row, Draft>) => ReactNode;
  /** Why this row cannot be sent as it stands. The other rows go without it. */
  obstacle?: (row: Row, draft: Draft) => string | undefined;
  /** Called at the row's turn, and may make a file. It should pass on `row`'s version. */
  params: (row: Row, draft: Draft, shared: Shared) => VerbParams<V> | Promise<VerbParams<V>>;
  /**
   * Buttons that act on what was saved, such as printing it. Without any, the dialog closes itself
   * when every row is saved.
   */
  after?: (saved: { row: Row; result: VerbResult<V> }[]) => ReactNode;
}
