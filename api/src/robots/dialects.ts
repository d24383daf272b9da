import { createHmac } from 'node:crypto';
import type { RobotVendor } from '@contract';
import type { RobotRow } from '@api/order-core/entities';
import { MINUTE } from '@api/platform/clock';
import { errorProperty } from '@api/platform/error-property';

type Webhook = Pick<RobotRow, 'url' | 'secret'>;

/** The request format of one chat service, and what its answers mean. */
export interface Dialect {
  /** `key` is the same for each try of one message. */
  request(webhook: Webhook, text: string, now: Date, key?: string): { url: string; body: object };
  /** The field of the answer that is 0 on success. */
  codeField: string;
  /** The pause after each message, which keeps a robot under every rate that the service sets. */
  gapMs: number;
  /** Codes that mean "not now", with the least time to wait. */
  busy: Record<number, number>;
  /** A code that means "not now" only when the answer's text says so. */
  isAlsoBusy?: (code: number, answer: unknown) => boolean;
  /** Codes that sending again cannot cure, with what to tell the admin. */
  refusals: Record<number, string>;
}

const TWENTY_A_MINUTE = 3100;
const HUNDRED_A_MINUTE = 650;

const BAD_ADDRESS = '机器人地址无效，或机器人已被移出群，请重新复制地址';
const BAD_CONTENT = '消息内容未通过钉钉的审查';

const hmac = (key: string, message: string) =>
  createHmac('sha256', key).update(message).digest('base64');

const plainText = (content: string) => ({ msgtype: 'text', text: { content } });

export const DIALECTS: Record<RobotVendor, Dialect> = {
  wecom: {
    request: ({ url }, text) => ({ url, body: plainText(text) }),
    codeField: 'errcode',
    gapMs: TWENTY_A_MINUTE,
    busy: { 45009: MINUTE },
    refusals: { 93000: BAD_ADDRESS },
  },
  dingtalk: {
    request({ url, secret }, text, now, key) {
      const signed = new URL(url);
      if (secret) {
        const timestamp = String(now.getTime());
        signed.searchParams.set('timestamp', timestamp);
        signed.searchParams.set('sign', hmac(secret, `${timestamp}\n${secret}`));
      }
      return { url: signed.href, body: { ...plainText(text), msgUuid: key } };
    },
    codeField: 'errcode',
    gapMs: TWENTY_A_MINUTE,
    busy: { 130101: 10 * MINUTE, 410100: 10 * MINUTE, 90030: 15 * MINUTE, [-1]: 0 },
    refusals: {
      300005: BAD_ADDRESS,
      310000: '未通过安全设置，请核对签名密钥、关键词、IP 白名单和服务器时间',
      400013: '群已解散',
      400101: BAD_ADDRESS,
      400102: '机器人已在钉钉中停用',
      400106: BAD_ADDRESS,
      430101: BAD_CONTENT,
      430102: BAD_CONTENT,
      430103: BAD_CONTENT,
      430104: BAD_CONTENT,
      460101: '消息过长',
    },
  },
  feishu: {
    request({ url, secret }, text, now) {
      const timestamp = String(Math.floor(now.getTime() / 1000));
      const signature = secret ? { timestamp, sign: hmac(`${timestamp}\n${secret}`, '') } : {};
      return { url, body: { ...signature, msg_type: 'text', content: { text } } };
    },
    codeField: 'code',
    gapMs: HUNDRED_A_MINUTE,
    busy: { 11232: MINUTE },
    isAlsoBusy: (code, answer) =>
      code === 9499 && /too many request/i.test(String(errorProperty(answer, 'msg'))),
    refusals: {
      9499: '飞书不接受该请求',
      19001: BAD_ADDRESS,
      19007: BAD_ADDRESS,
      19021: '签名校验失败，请核对签名密钥和服务器时间',
      19022: '服务器的 IP 不在机器人的白名单中',
      19024: '消息不含机器人的自定义关键词',
    },
  },
};
