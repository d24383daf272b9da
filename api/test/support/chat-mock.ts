import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';

const hmac = (key, message) => createHmac('sha256', key).update(message).digest('base64');

/** Each service's rules, written out apart from the server's own table. */
const SERVICES = {
  wecom: {
    field: 'errcode',
    rates: [[20, 60_000]],
    tooFast: 45009,
    textOf: (body) => body.msgtype === 'text' && body.text.content,
  },
  dingtalk: {
    field: 'errcode',
    rates: [[20, 60_000]],
    tooFast: 410100,
    textOf: (body) => body.msgtype === 'text' && body.text.content,
    badSignature: 310000,
    isSigned: (secret, now, { timestamp, sign }) =>
      Math.abs(timestamp - now) < 3600_000 && sign === hmac(secret, `${timestamp}\n${secret}`),
  },
  feishu: {
    field: 'code',
    rates: [
      [100, 60_000],
      [5, 1000],
    ],
    tooFast: 11232,
    textOf: (body) => body.msg_type === 'text' && body.content.text,
    badSignature: 19021,
    isSigned: (secret, now, _query, { timestamp, sign }) =>
      typeof timestamp === 'string' &&
      Math.abs(Number(timestamp) * 1000 - now) < 3600_000 &&
      sign === hmac(`${timestamp}\n${secret}`, ''),
  },
};

/** A chat group with its robot. */
class Group {
  /** The time of every call, accepted or not. */
  calls = [];
  /** The texts that its members see. */
  messages = [];
  /** How to answer the coming calls: a code in an HTTP 200, or a function of the response. */
  script = [];

  constructor(
    public url,
    private service,
    private secret,
  ) {}

  receive(now, query, body, response) {
    const { field, rates, tooFast, badSignature, isSigned, textOf } = this.service;
    this.calls.push(now);
    const scripted = this.script.shift();
    if (typeof scripted === 'function') return scripted(response);
    const isTooFast = rates.some(
      ([most, span]) => this.calls.filter((time) => time > now - span).length > most,
    );
    const isForged = this.secret && !isSigned(this.secret, now, query, body);
    const code = scripted ?? (isForged ? badSignature : isTooFast ? tooFast : 0);
    if (code === 0) this.messages.push(textOf(body));
    // The worst that a service could do: quote what must stay secret.
    response.end(JSON.stringify({ [field]: code, errmsg: `${this.url} ${this.secret}` }));
  }
}

export const neverAnswer = () => undefined;

/** WeCom, DingTalk and Feishu on one loopback port. */
export class ChatMock {
  origin = '';
  private groups = new Map();
  private server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, this.origin);
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString() || '{}');
    const query = Object.fromEntries(searchParams);
    this.groups.get(pathname).receive(this.now().getTime(), query, body, response);
  });

  constructor(private now = () => new Date()) {}

  async open(port = 0) {
    await once(this.server.listen(port, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  group(vendor, secret = '') {
    const path = `/${vendor}/${this.groups.size}`;
    const group = new Group(`${this.origin}${path}?key=hidden-key`, SERVICES[vendor], secret);
    this.groups.set(path, group);
    return group;
  }

  async close() {
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }
}
