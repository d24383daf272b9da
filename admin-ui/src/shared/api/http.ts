import { ApiError, hasStatus } from './errors';
import { session } from './session';
import { tokens } from './tokens';
import { exchange } from './transport';
import type { Answer, Exchange } from './transport';

export interface RequestOptions extends Pick<
  Exchange,
  'body' | 'signal' | 'timeoutMs' | 'onProgress'
> {
  method?: string;
  idempotencyKey?: string;
  /** The write is known to be saved, and is sent again only for its answer. */
  isRepeat?: boolean;
  /** Called as the request leaves. */
  onSend?: (url: string) => void;
  /** The request carries no token, so a 401 is an ordinary answer and starts no refresh. */
  anonymous?: boolean;
}

async function send(url: string, options: RequestOptions, access: string | null): Promise<Answer> {
  const { method = 'GET', idempotencyKey, body, signal, timeoutMs, onProgress } = options;
  const headers: Record<string, string> = { Accept: 'application/json' };
  if (typeof body === 'string') headers['Content-Type'] = 'application/json';
  if (access) headers.Authorization = `Bearer ${access}`;
  if (idempotencyKey) headers['Idempotency-Key'] = idempotencyKey;

  options.onSend?.(url);
  const answer = await exchange({ method, url, headers, body, signal, timeoutMs, onProgress });
  if (answer.status >= 300) throw ApiError.fromAnswer(answer.status, answer.json);
  if (answer.body && answer.json === undefined) {
    throw new ApiError('服务器返回的数据格式错误', answer.status);
  }
  return answer;
}

/** Only a 401 ends the sign-in. Any other failure leaves the tokens for the next try. */
async function renewAccess(): Promise<void> {
  const refresh = tokens.refresh();
  if (!refresh) return tokens.clear('expired');
  const isStillCurrent = () => tokens.refresh() === refresh;
  try {
    const options = { method: 'POST', body: JSON.stringify({ refresh }) };
    const { json } = await send('/api/auth/token/refresh/', options, null);
    if (isStillCurrent()) tokens.save((json as { access: string }).access, refresh);
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    if (isStillCurrent()) tokens.clear('expired');
  }
}

let renewal: Promise<void> | undefined;

/**
 * Calls the API. A 401 gets one retry, after a token refresh that concurrent calls share, or after
 * the same person has signed in again over a page that was held for them.
 */
export async function request(url: string, options: RequestOptions = {}): Promise<Answer> {
  if (options.anonymous) return send(url, options, null);
  const sessionId = session.id();
  await session.untilSignedInAgain();
  if (session.id() !== sessionId) throw ApiError.fromAnswer(401, undefined);
  const access = tokens.access();
  try {
    return await send(url, options, access);
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    if (tokens.access() === access) {
      await (renewal ??= renewAccess().finally(() => (renewal = undefined)));
    }
    await session.untilSignedInAgain();
    // Never repeat one person's request under the sign-in of the next.
    if (!sessionId || session.id() !== sessionId) throw error;
    return send(url, options, tokens.access());
  }
}
