import { robotUrlProblem } from './vendors';

const RELAY = 'http://relay.example:8080';
const WECOM = 'qyapi.weixin.qq.com/cgi-bin/webhook/send?key=K';

test.each([
  ['wecom', `https://${WECOM}`],
  ['wecom', 'HTTPS://QYAPI.weixin.qq.com:443/cgi-bin/webhook/send?debug=1&key=K'],
  ['dingtalk', 'https://oapi.dingtalk.com/robot/send?access_token=T'],
  ['feishu', 'https://open.feishu.cn/open-apis/bot/v2/hook/ID'],
  ['feishu', `${RELAY}/any/path`],
])('%s may be sent to %s', (vendor, url) => {
  expect(robotUrlProblem(vendor, url, RELAY)).toBeUndefined();
});

test.each([
  WECOM,
  `http://${WECOM}`,
  `https://user@${WECOM}`,
  `https://evil${WECOM}`,
  `https://other.example/${WECOM}`,
  `https://other.example\\@${WECOM}`,
  `blob:https://${WECOM}`,
  `https://${WECOM} 请勿泄露`,
  `https://${WECOM.replace('.com', '.com.other.example')}`,
  `https://${WECOM.replace('.com', '.com:8443')}`,
  'https://oapi.dingtalk.com/robot/send?access_token=T',
  'http://relay.example:8081/',
  'https://relay.example:8080/',
])('%s is no address for WeCom', (url) => {
  expect(robotUrlProblem('wecom', url, RELAY)).toContain('必须以');
});

test.each([
  ['wecom', 'https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key='],
  ['dingtalk', 'https://oapi.dingtalk.com/user/get?access_token=T'],
  ['feishu', 'https://open.feishu.cn/open-apis/bot/v2/hook/'],
])('%s has no webhook at %s', (vendor, url) => {
  expect(robotUrlProblem(vendor, url)).toContain('地址不完整');
});
