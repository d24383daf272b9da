import { randomBytes } from 'node:crypto';
import { Agent, request } from 'node:http';

const BOUNDARY = 'doorflow-bench';
const FILE_BYTES = 20_000;

// node:http, because fetch would use more CPU than the server that it measures.
const agent = new Agent({ keepAlive: true });

export const FILE = Symbol('a new file of 20 kB');

function encode(fields) {
  if (!Object.values(fields).includes(FILE)) return ['application/json', JSON.stringify(fields)];
  const parts = Object.entries(fields).flatMap(([name, value]) => [
    `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"`,
    value === FILE ? '; filename="sheet.xlsx"\r\n\r\n' : '\r\n\r\n',
    value === FILE
      ? randomBytes(FILE_BYTES)
      : typeof value === 'string'
        ? value
        : JSON.stringify(value),
    '\r\n',
  ]);
  const body = Buffer.concat([...parts, `--${BOUNDARY}--\r\n`].map((part) => Buffer.from(part)));
  return [`multipart/form-data; boundary=${BOUNDARY}`, body];
}

/** Gives a function that sends one request. Its answer is parsed only if `json()` is called. */
export function clientOf(url, token) {
  return (method, path, fields, signal) =>
    new Promise((resolve, reject) => {
      const [type, body] = fields ? encode(fields) : [];
      const headers = {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(type && { 'Content-Type': type, 'Idempotency-Key': randomBytes(16).toString('hex') }),
      };
      request(new URL(`/api/${path}`, url), { method, agent, headers, signal }, (response) => {
        const chunks = [];
        const text = () => Buffer.concat(chunks).toString();
        response.on('data', (chunk) => chunks.push(chunk));
        response.on('end', () =>
          response.statusCode < 300
            ? resolve({ json: () => JSON.parse(text()) })
            : reject(new Error(`${method} ${path}: ${response.statusCode} ${text()}`)),
        );
      })
        .on('error', reject)
        .end(body);
    });
}

export async function signIn(url, username) {
  const answer = await clientOf(url)('POST', 'users/login/', {
    username,
    password: 'doorflow-demo',
  });
  return clientOf(url, answer.json().access);
}
