import { keysOf } from '../common';

/** The chat services, with the host and the shape of a webhook address on each. */
export const ROBOT_VENDOR = {
  wecom: {
    label: '企业微信',
    origin: 'https://qyapi.weixin.qq.com',
    path: /^\/cgi-bin\/webhook\/send\?(.*&)?key=[^&]/,
    signs: false,
  },
  dingtalk: {
    label: '钉钉',
    origin: 'https://oapi.dingtalk.com',
    path: /^\/robot\/send\?(.*&)?access_token=[^&]/,
    signs: true,
  },
  feishu: {
    label: '飞书',
    origin: 'https://open.feishu.cn',
    path: /^\/open-apis\/bot\/v2\/hook\/[^/?]/,
    signs: true,
  },
} as const;

export type RobotVendor = keyof typeof ROBOT_VENDOR;
export const ROBOT_VENDORS = keysOf(ROBOT_VENDOR);

/** Every message opens with this word, so it can serve as a robot's security keyword. */
export const ROBOT_KEYWORD = 'Doorflow';

/**
 * Says why nothing may be sent to this address, or gives undefined if it may. The message never
 * repeats the address.
 */
export function robotUrlProblem(vendor: RobotVendor, address: string, operatorOrigin?: string) {
  const { label, origin, path } = ROBOT_VENDOR[vendor];
  const wrongHost = `${label}机器人的地址必须以 ${origin}/ 开头`;
  if (!/^https?:\/\/\S+$/i.test(address) || !URL.canParse(address)) return wrongHost;
  const url = new URL(address);
  if (url.username || url.password) return wrongHost;
  if (url.origin === operatorOrigin) return undefined;
  if (url.origin !== origin) return wrongHost;
  return path.test(url.pathname + url.search) ? undefined : `地址不完整，请从${label}重新复制`;
}
