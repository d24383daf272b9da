import supertest from 'supertest';

export const file = (name = '下料单.xlsx', content: string | Buffer = `content of ${name}`) => ({
  name,
  content: Buffer.from(content),
});

/** A file, or a list of them for a field that takes several. */
const filesIn = (value) => [value].flat().filter((one) => Buffer.isBuffer(one?.content));
const isFile = (value) => filesIn(value).length > 0;

/** As the specified browser sends them: order items as bracket fields, batch items as JSON text. */
function asForm(request, fields) {
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    if (isFile(value)) filesIn(value).forEach((one) => request.attach(name, one.content, one.name));
    else if (name === 'order_items' && Array.isArray(value)) {
      value.forEach((item, index) => {
        for (const key in item) request.field(`${name}[${index}][${key}]`, item[key]);
      });
    } else request.field(name, typeof value === 'object' ? JSON.stringify(value) : value);
  }
  return request;
}

/** The servers, by address, to which connections are kept open between requests. */
export const agents = new Map();

/** One person's HTTP client. Paths are relative to /api/; a body with a file goes as a form. */
export class Client {
  user;
  access;
  refresh;

  constructor(public url: string) {}

  async signIn(username, password) {
    Object.assign(this, await this.post('users/login/', { username, password }).then(ok));
    return this;
  }

  send(method, path, body?) {
    const request = supertest(this.url)[method](path.startsWith('/') ? path : `/api/${path}`);
    if (agents.has(this.url)) request.agent(agents.get(this.url));
    if (this.access) request.auth(this.access, { type: 'bearer' });
    if (body === undefined) return request;
    return Object.values(body ?? {}).some(isFile) ? asForm(request, body) : request.send(body);
  }

  get = (path) => this.send('get', path);
  post = (path, body?) => this.send('post', path, body);
  put = (path, body?) => this.send('put', path, body);
  delete = (path) => this.send('delete', path);

  /** The body of a read that must succeed. */
  read = (path) => this.get(path).then(ok);

  /** A simple-rest list. */
  list = (resource, query = {}) =>
    this.get(`resources/${resource}`).query(
      Object.fromEntries(Object.entries(query).map(([key, value]) => [key, JSON.stringify(value)])),
    );

  download = (url) => supertest(this.url).get(url).responseType('blob');
}

/** The body of a success. Anything else fails the test, with the server's own words. */
export function ok(response) {
  if (response.status < 300) return response.body;
  throw new Error(
    `${response.req.method} ${response.req.path}: ${response.status} ${response.text}`,
  );
}

export function expectRefusal(response, status, sentence: string | RegExp = /\p{Script=Han}/u) {
  expect({ status: response.status, ...response.body }).toMatchObject({
    status,
    code: expect.stringMatching(/^[a-z_]+$/),
    error:
      typeof sentence === 'string'
        ? expect.stringContaining(sentence)
        : expect.stringMatching(sentence),
  });
}

export const statusesOf = (responses) => responses.map(({ status }) => status).sort();
