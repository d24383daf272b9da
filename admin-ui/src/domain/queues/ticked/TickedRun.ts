import { errorMessage, hasCode, OutcomeUnknown, SavedEarlier, Withheld } from '@/shared/api/errors';
import { Sender } from '@/shared/api/sender';
import { forgetSubmission, submissionOf } from '@/shared/api/submissions';
import type { Call } from '@/shared/api/verbs';
import { createStore } from '@/shared/store';

/** An `unknown` row lost its answer. It is never sent again until the server says it was not saved. */
export type RowState = 'waiting' | 'sending' | 'saved' | 'failed' | 'stale' | 'unknown';

export interface Entry<Row, Draft, Result> {
  row: Row;
  draft: Draft;
  isEdited?: boolean;
  isLeftOut?: boolean;
  state: RowState;
  problem?: string;
  result?: Result;
}

interface Rules<Row, Draft, Shared, Params> {
  source: { read: (ids: number[]) => Promise<Row[]> };
  failure: string;
  draft?: (row: Row) => Draft;
  obstacle?: (row: Row, draft: Draft) => string | undefined;
  params: (row: Row, draft: Draft, shared: Shared) => Params | Promise<Params>;
}

/**
 * Sends ticked rows one after another. Each has its own `Sender`, and so its own retry key, and one
 * refusal stops no other row.
 */
export class TickedRun<Row extends { id: number }, Draft, Shared, Params, Result> {
  readonly entries;
  private readonly senders;
  private isStopped = false;
  private running?: Promise<void>;

  constructor(
    rows: Row[],
    private readonly rules: Rules<Row, Draft, Shared, Params>,
    private readonly call: Call<Params, Result>,
  ) {
    this.entries = createStore<Entry<Row, Draft, Result>[]>(
      rows.map((row) => ({ row, draft: rules.draft?.(row) as Draft, state: 'waiting' })),
    );
    this.senders = new Map(rows.map(({ id }) => [id, new Sender<Result>()]));
  }

  /** Returns a function to call when the dialog closes. */
  attach(): () => void {
    const detachers = [...this.senders.values()].map((sender) => sender.attach());
    return () => {
      this.stop();
      for (const detach of detachers) detach();
    };
  }

  update(id: number, change: Partial<Entry<Row, Draft, Result>>): void {
    this.entries.set(
      this.entries.get().map((entry) => (entry.row.id === id ? { ...entry, ...change } : entry)),
    );
  }

  obstacleTo = ({ row, draft }: Entry<Row, Draft, Result>) => this.rules.obstacle?.(row, draft);

  canSend = (entry: Entry<Row, Draft, Result>) =>
    ['waiting', 'failed'].includes(entry.state) && !entry.isLeftOut && !this.obstacleTo(entry);

  /** The row that is on its way still finishes. */
  stop(): void {
    this.isStopped = true;
  }

  /** A second call, as from a double click, joins the run that is under way. */
  sendAll(shared: Shared): Promise<void> {
    return (this.running ??= this.sendInTurn(shared).finally(() => (this.running = undefined)));
  }

  private async sendInTurn(shared: Shared): Promise<void> {
    this.isStopped = false;
    const due = this.entries.get().filter(this.canSend);
    for (const { row } of due) this.update(row.id, { state: 'waiting', problem: undefined });
    for (const { row, draft } of due) {
      if (this.isStopped) return;
      await this.attempt(row.id, async (sender) => {
        const params = await this.rules.params(row, draft, shared);
        return sender.send((options) => this.call(params, options), this.rules.failure);
      });
    }
  }

  /** Finishes each row whose lost answer the server has since accounted for. */
  async settle(): Promise<void> {
    for (const [id, { lostKey }] of this.senders) {
      const isWaiting = this.entryOf(id)?.state === 'unknown';
      if (!lostKey || !isWaiting || submissionOf(lostKey)?.state === 'unknown') continue;
      await this.attempt(id, (sender) => sender.resume());
      // The row shows the outcome, so no notice of it need hold up the other rows.
      forgetSubmission(lostKey);
    }
  }

  /** Reads a refused row again. The user's own edits stay. */
  async renew(id: number): Promise<void> {
    try {
      const [row] = await this.rules.source.read([id]);
      const entry = this.entryOf(id);
      if (!entry || !['waiting', 'failed', 'stale'].includes(entry.state)) return;
      if (!row) return this.update(id, { problem: '该记录已被删除' });
      const draft = entry.isEdited ? entry.draft : (this.rules.draft?.(row) as Draft);
      this.update(id, { row, draft, state: 'waiting', problem: undefined });
    } catch (error) {
      this.update(id, { problem: errorMessage(error, '获取最新内容失败') });
    }
  }

  private entryOf(id: number) {
    return this.entries.get().find(({ row }) => row.id === id);
  }

  private async attempt(id: number, send: (sender: Sender<Result>) => Promise<Result>) {
    const sender = this.senders.get(id);
    if (!sender) return;
    this.update(id, { state: 'sending', problem: undefined });
    try {
      this.update(id, { state: 'saved', result: await send(sender) });
    } catch (error) {
      // No later row could be sent either, until the server can be reached again.
      if (error instanceof OutcomeUnknown || error instanceof Withheld) this.stop();
      this.update(id, {
        state: stateAfter(error),
        problem: errorMessage(error, this.rules.failure),
      });
    }
  }
}

function stateAfter(error: unknown): RowState {
  if (error instanceof SavedEarlier) return 'saved';
  if (error instanceof OutcomeUnknown) return 'unknown';
  return hasCode(error, 'stale_version') ? 'stale' : 'failed';
}
