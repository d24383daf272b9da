import { randomBytes } from 'node:crypto';
import { Agent, request } from 'node:http';
import { gunzipSync } from 'node:zlib';

const BOUNDARY = 'doorflow-bench';
const FILE_BYTES = 20_000;

// node:http, because fetch would use more CPU than the server that it measures.
const agent = new Agent({ keepAlive: true });

export const FILE = Symbol('a new file of 20 kB');
export const PDF = Symbol('the same, named as a PDF');
const FILE_NAMES = new Map([
  [FILE, 'sheet.xlsx'],
  [PDF, 'paper.pdf'],
]);

function encode(fields) {
  if (!Object.values(fields).some((value) => FILE_NAMES.has(value)))
    return ['application/json', JSON.stringify(fields)];
  const parts = Object.entries(fields).flatMap(([name, value]) => [
    `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"`,
    FILE_NAMES.has(value) ? `; filename="${FILE_NAMES.get(value)}"\r\n\r\n` : '\r\n\r\n',
    FILE_NAMES.has(value)
      ? randomBytes(FILE_BYTES)
      : typeof value === 'string'
        ? value
        : JSON.stringify(value),
    '\r\n',
  ]);
  const body = Buffer.concat([...parts, `--${BOUNDARY}--\r\n`].map((part) => Buffer.from(part)));
  return [`multipart/form-data; boundary=${BOUNDARY}`, body];
}

function answerOf(response, body) {
  const isPacked = response.headers['content-encoding'] === 'gzip';
  return {
    headers: response.headers,
    bytes: body.length,
    json: () => JSON.parse(isPacked ? gunzipSync(body) : body),
  };
}

/** Gives a function that sends one request. Its answer is parsed only if `json()` is called. */
export function clientOf(url, token) {
  return (method, path, fields, { signal, headers: given } = {}) =>
    new Promise((resolve, reject) => {
      const [type, body] = fields ? encode(fields) : [];
      const headers = {
        ...given,
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(type && { 'Content-Type': type, 'Idempotency-Key': randomBytes(16).toString('hex') }),
      };
      request(new URL(`/api/${path}`, url), { method, agent, headers, signal }, (response) => {
        const chunks = [];
        response.on('data', (chunk) => chunks.push(chunk));
        response.on('end', () =>
          response.statusCode < 400
            ? resolve(answerOf(response, Buffer.concat(chunks)))
            : reject(new Error(`${method} ${path}: ${response.statusCode} ${chunks.join('')}`)),
        );
      })
        .on('error', reject)
        .end(body);
    });
}

/** As a browser's cache does, names the ETag that it last got from an address. */
export function withCache(send) {
  const tags = new Map();
  return async (method, path, fields, options) => {
    const known = tags.has(path) && { 'If-None-Match': tags.get(path) };
    const headers = { ...options?.headers, 'Cache-Control': 'max-age=0', ...known };
    const answer = await send(method, path, fields, { headers });
    if (answer.headers.etag) tags.set(path, answer.headers.etag);
    return answer;
  };
}

export async function signIn(url, username) {
  const answer = await clientOf(url)('POST', 'users/login/', {
    username,
    password: 'doorflow-demo',
  });
  return clientOf(url, answer.json().access);
}
