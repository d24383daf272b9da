import { KEY_KEPT_MS, LIMITS, unitOfSum } from '@contract';
import type { SubmissionResult } from '@contract';
import { createStore } from '@/shared/store';
import { api } from './api';
import { refreshScreen } from './queryClient';
import { session } from './session';

/** A write whose outcome the user does not know yet. It is in localStorage, to outlast the page. */
export interface Submission {
  key: string;
  userId: number | undefined;
  sentAt: number;
  /** What to say if it was not saved. */
  failure: string;
  /** `forgotten` means that the write is too old for the server to know its outcome. */
  state: 'sending' | 'unknown' | 'saved' | 'unsaved' | 'forgotten';
  saved?: SubmissionResult['saved'];
  /** The form that sent it is still on screen, and shows the outcome itself. */
  hasForm?: boolean;
  /** The user changed that form after sending it. */
  wasEdited?: boolean;
}

const PREFIX = 'submission:';
const ASK_EVERY_MS = 3000;
const MARGIN_MS = 600_000;

const store = createStore<Submission[]>([]);
const others = (key: string) => store.get().filter((submission) => submission.key !== key);

export const useSubmissions = store.useValue;

export const submissionOf = (key: string) => store.get().find((each) => each.key === key);

function keep(submission: Submission) {
  store.set([...others(submission.key), submission].sort((a, b) => a.sentAt - b.sentAt));
  localStorage.setItem(PREFIX + submission.key, JSON.stringify({ ...submission, hasForm: false }));
}

export function beginSubmission(key: string, failure: string): void {
  const userId = session.ownerId();
  keep({ key, userId, failure, sentAt: Date.now(), state: 'sending', hasForm: true });
}

export function updateSubmission(key: string, change: Partial<Submission>): void {
  const submission = submissionOf(key);
  if (submission) keep({ ...submission, ...change });
}

export function forgetSubmission(key: string): void {
  store.set(others(key));
  localStorage.removeItem(PREFIX + key);
}

/**
 * Asks the server for a write's outcome. Asking also stops the write if it has not arrived yet.
 * Never rejects.
 */
export async function askOutcome(key: string): Promise<void> {
  const submission = submissionOf(key);
  if (submission?.state !== 'unknown') return;
  if (Date.now() - submission.sentAt > KEY_KEPT_MS - MARGIN_MS) {
    return updateSubmission(key, { state: 'forgotten' });
  }
  const answer = await api.post<SubmissionResult>(`submissions/${key}/settle/`).catch(() => null);
  if (!answer) return;
  updateSubmission(key, { state: answer.saved ? 'saved' : 'unsaved', saved: answer.saved });
  void refreshScreen();
}

const askAllOutcomes = () => Promise.all(store.get().map(({ key }) => askOutcome(key)));

export function describeSaved({ saved }: Submission): string {
  if (!saved) return '';
  const { label, order, batch } = saved;
  const doors =
    batch && `${batch.batch_number}（${batch.quantity} ${unitOfSum(batch.type_count)}）`;
  return [order?.order_number, order?.project_name, label, doors].filter(Boolean).join(' · ');
}

export const describeLostEdits = ({ wasEdited }: Submission): string =>
  wasEdited ? '此后在表单里的修改没有保存。' : '';

/** Why no further write may be sent yet: it could repeat one that the user believes lost. */
export async function obstacleToSending(): Promise<string | undefined> {
  await askAllOutcomes();
  const saved = store.get().find(({ state, hasForm }) => state === 'saved' && !hasForm);
  if (saved) {
    return `本次还没有提交。上一次提交已经保存：${describeSaved(saved)}。如果本次不是重复的，请点上方的“知道了”后再提交`;
  }
  if (!store.get().some(({ state }) => state === 'unknown')) return undefined;
  return '本次还没有提交：要先查明上一次提交是否已保存。请等网络恢复后再试';
}

/**
 * Finds the writes that this user's earlier pages left unsettled. It skips one that another tab is
 * still sending.
 */
function leftOpenBy(userId: number): Submission[] {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => JSON.parse(localStorage.getItem(name) ?? '{}') as Submission)
    .filter((each) => each.userId === userId)
    .filter((each) => each.state !== 'sending' || Date.now() - each.sentAt > LIMITS.importMs)
    .map((each) => (each.state === 'sending' ? { ...each, state: 'unknown' } : each));
}

function giveUpWaiting() {
  for (const { key, state } of store.get()) {
    if (state === 'sending') updateSubmission(key, { state: 'unknown' });
  }
}

/** Keeps asking about this user's unknown submissions, until the returned function is called. */
export function watchSubmissions(userId: number): () => void {
  let isWatching = true;
  const keepAsking = async () => {
    if (!isWatching) return;
    await askAllOutcomes();
    setTimeout(() => void keepAsking(), ASK_EVERY_MS);
  };
  store.set(leftOpenBy(userId));
  void keepAsking();
  window.addEventListener('pagehide', giveUpWaiting);
  return () => {
    isWatching = false;
    window.removeEventListener('pagehide', giveUpWaiting);
    giveUpWaiting();
    store.set([]);
  };
}
