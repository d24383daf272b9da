import { keepsKey } from '@contract';
import type { CallOptions } from './api';
import { hasCode, isAnswerLost, NotSaved, OutcomeUnknown, SavedEarlier, Withheld } from './errors';
import {
  beginSubmission,
  describeLostEdits,
  describeSaved,
  obstacleToSending,
  askOutcome,
  forgetSubmission,
  submissionOf,
  updateSubmission,
} from './submissions';

const STILL_ASKING =
  '没有收到服务器的答复，还不知道是否已保存。正在查询，填写的内容已保留，不会重复记录。';
const CANNOT_ASK = '没有收到服务器的答复，不知道是否已保存。请核对后再决定是否重新提交。';

/** `crypto.randomUUID` is missing on a plain-HTTP address. */
const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

type Send<Result> = (options: CallOptions) => Promise<Result>;

/**
 * Sends each try of one form. No try is recorded twice, and the outcome of each is found out and
 * never guessed.
 */
export class Sender<Result> {
  private key = newKey();
  /** The try whose answer never came. */
  private lost?: { send: Send<Result>; cause: Error };
  private isOnScreen = true;
  private subjectId?: number;

  get lostKey(): string | undefined {
    return this.lost && this.key;
  }

  /**
   * Returns a function to call when the form closes. From then on, the page shows the outcome of a
   * lost try.
   */
  attach(): () => void {
    this.isOnScreen = true;
    return () => {
      this.isOnScreen = false;
      updateSubmission(this.key, { hasForm: false });
    };
  }

  /** Notes that the user has edited the form since a try whose outcome is still unknown. */
  noteEdit(): void {
    if (!submissionOf(this.key)?.wasEdited) updateSubmission(this.key, { wasEdited: true });
  }

  async send(send: Send<Result>, failure: string, subjectId?: number): Promise<Result> {
    // The success of a lost try must not be reported for a try on another record.
    if (this.lost && subjectId !== this.subjectId) {
      updateSubmission(this.key, { hasForm: false });
      this.lost = undefined;
      this.key = newKey();
    }
    this.subjectId = subjectId;
    if (this.lost) {
      try {
        return await this.resume();
      } catch (error) {
        if (!(error instanceof NotSaved)) throw error;
      }
    }
    const obstacle = await obstacleToSending();
    if (obstacle) throw new Withheld(obstacle);

    const { key } = this;
    const onSend = (url: string) => {
      if (keepsKey(url)) beginSubmission(key, failure);
    };
    try {
      const result = await send({ idempotencyKey: key, onSend });
      this.finish();
      return result;
    } catch (error) {
      if (!isAnswerLost(error) && !hasCode(error, 'idempotency_conflict')) {
        forgetSubmission(key);
        throw error;
      }
      if (!submissionOf(key)) throw new OutcomeUnknown(CANNOT_ASK);
      updateSubmission(key, { state: 'unknown', hasForm: this.isOnScreen });
      this.lost = { send, cause: error };
      const result = await this.resume();
      // The outcome was found at once, so the user never saw a doubt and need not acknowledge one.
      if (this.isOnScreen) forgetSubmission(key);
      return result;
    }
  }

  /**
   * Asks the server what became of the lost try, and then succeeds or fails as that try would have.
   */
  async resume(): Promise<Result> {
    const { key, lost } = this;
    await askOutcome(key);
    const submission = submissionOf(key);
    if (submission?.state === 'unknown') throw new OutcomeUnknown(STILL_ASKING);
    this.lost = undefined;
    if (!lost || !submission || submission.state === 'forgotten') {
      this.finish();
      throw new OutcomeUnknown(CANNOT_ASK);
    }
    this.key = newKey();
    if (submission.state === 'unsaved') {
      if (this.isOnScreen) forgetSubmission(key);
      throw new NotSaved(lost.cause);
    }
    try {
      // The same request again changes nothing, and brings the answer that was lost.
      return await lost.send({ idempotencyKey: key, isRepeat: true });
    } catch {
      throw new SavedEarlier(
        `上一次提交已经保存：${describeSaved(submission)}。${describeLostEdits(submission)}`,
      );
    } finally {
      updateSubmission(key, { hasForm: false });
    }
  }

  private finish() {
    forgetSubmission(this.key);
    this.key = newKey();
  }
}
