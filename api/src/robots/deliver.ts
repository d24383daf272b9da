import { ROBOT_VENDOR, robotUrlProblem } from '@contract';
import type { RobotVendor } from '@contract';
import type { RobotRow } from '@api/order-core/entities';
import { MINUTE } from '@api/platform/clock';
import { errorProperty } from '@api/platform/error-property';
import { DIALECTS } from './dialects';

/** Less than a browser waits for the test button's answer. */
const TIME_LIMIT_SECONDS = 7;
const ANSWER_BYTES = 16 * 1024;

/** An unknown code may be about this one message, which must not hold up the rest for a day. */
const TRIES_ON_UNKNOWN_CODE = 5;

export interface Failure {
  /**
   * The reason is always in our own words, since a service's or the network's may quote the secret
   * address.
   */
  reason: string;
  /** How many tries the message gets in all. If absent, it is tried until it is too old. */
  tries?: number;
  leastWaitMs?: number;
}

interface Circumstances {
  now: Date;
  operatorOrigin: string | undefined;
  stopping?: AbortSignal;
  /** Lets a service drop the repeat of a message whose answer was lost. */
  key?: string;
}

/** Reads an answer as JSON. Returns undefined if it is too long or is not JSON. */
async function jsonOf(body: AsyncIterable<Uint8Array> | null): Promise<unknown> {
  let answer = Buffer.alloc(0);
  for await (const chunk of body ?? []) {
    answer = Buffer.concat([answer, chunk]);
    if (answer.length > ANSWER_BYTES) return undefined;
  }
  try {
    return JSON.parse(answer.toString());
  } catch {
    return undefined;
  }
}

function judge(vendor: RobotVendor, status: number, answer: unknown): Failure | undefined {
  const { label } = ROBOT_VENDOR[vendor];
  const { codeField, busy, isAlsoBusy, refusals } = DIALECTS[vendor];
  const code = errorProperty(answer, codeField);
  if (status >= 300 && status < 400) return { reason: `对方要求跳转（HTTP ${status}），未跟随` };
  if (status === 429) return { reason: `${label}限流或繁忙（HTTP 429）`, leastWaitMs: MINUTE };
  if (code === 0 && status < 300) return undefined;
  if (typeof code !== 'number' || code === 0) {
    return { reason: `收到的不是${label}的正常应答（HTTP ${status}）` };
  }
  const withCode = (sentence: string) => `${sentence}（错误码 ${code}）`;
  if (code in busy || isAlsoBusy?.(code, answer)) {
    return { reason: withCode(`${label}限流或繁忙`), leastWaitMs: busy[code] ?? MINUTE };
  }
  const refusal = refusals[code];
  if (refusal) return { reason: withCode(refusal), tries: 1 };
  return { reason: withCode(`${label}拒绝了消息`), tries: TRIES_ON_UNKNOWN_CODE };
}

/** Posts one message. Returns undefined once the service has accepted it, and never throws. */
export async function deliver(
  robot: RobotRow,
  text: string,
  { now, operatorOrigin, stopping, key }: Circumstances,
): Promise<Failure | undefined> {
  // The address is checked again, since the operator's origin may have changed after the robot was
  // saved.
  const problem = robotUrlProblem(robot.vendor, robot.url, operatorOrigin);
  if (problem) return { reason: problem, tries: 1 };

  const { url, body } = DIALECTS[robot.vendor].request(robot, text, now, key);
  const call = new AbortController();
  const hangUp = () => call.abort();
  const timer = setTimeout(hangUp, TIME_LIMIT_SECONDS * 1000);
  stopping?.addEventListener('abort', hangUp);
  if (stopping?.aborted) hangUp();
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json; charset=utf-8' },
      body: JSON.stringify(body),
      redirect: 'manual',
      signal: call.signal,
    });
    return judge(robot.vendor, response.status, await jsonOf(response.body));
  } catch (error) {
    if (call.signal.aborted) return { reason: `${TIME_LIMIT_SECONDS} 秒内没有应答` };
    const code = /^[A-Z_]+$/.exec(String(errorProperty(errorProperty(error, 'cause'), 'code')));
    return { reason: `连接失败${code ? `（${code[0]}）` : ''}，请检查服务器的网络` };
  } finally {
    clearTimeout(timer);
    stopping?.removeEventListener('abort', hangUp);
  }
}
