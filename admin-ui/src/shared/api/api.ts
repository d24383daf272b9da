import type { Page } from '@contract';
import { ApiError } from './errors';
import { request } from './http';
import type { RequestOptions } from './http';

/** What the hooks add to a verb's call. A verb passes it on untouched. */
export type CallOptions = Omit<RequestOptions, 'method' | 'body'>;

type Query = Record<string, string | number | string[] | undefined>;

/** The browser cannot send a file that was saved again after it was chosen. */
async function assertReadable(file: File): Promise<void> {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new ApiError(`“${file.name}”已被修改或移动，请重新选择`, 400);
  }
}

/**
 * Stands in a request for a file that is written only as it is sent. It is written once, since a
 * request that is repeated after a lost answer must hold the same bytes.
 */
export function lateFile(write: () => Promise<File>) {
  let written: File | undefined;
  return async () => (written ??= await write());
}

const settled = (value: unknown) =>
  typeof value === 'function' ? (value as ReturnType<typeof lateFile>)() : value;

const filesIn = (value: unknown) => [value].flat().filter((one) => one instanceof File);

/** Encodes a body as JSON, or as multipart when a field holds a file or a list of files. */
async function encode(fields: object): Promise<string | FormData> {
  const entries: [string, unknown][] = [];
  for (const [name, value] of Object.entries(fields)) entries.push([name, await settled(value)]);
  if (!entries.some(([, value]) => filesIn(value).length > 0)) return JSON.stringify(fields);
  const form = new FormData();
  for (const [name, value] of entries) {
    const files = filesIn(value);
    for (const file of files) {
      await assertReadable(file);
      form.append(name, file);
    }
    if (files.length === 0 && value !== undefined) {
      // Multipart cannot carry null, so an empty string clears the field.
      const given = value ?? '';
      form.append(name, typeof given === 'string' ? given : JSON.stringify(given));
    }
  }
  return form;
}

const write =
  (method: string) =>
  async <T>(path: string, fields?: object, options?: CallOptions): Promise<T> => {
    const body = fields && (await encode(fields));
    return (await request(`/api/${path}`, { ...options, method, body })).json as T;
  };

/** Typed calls to the routes under /api/. */
export const api = {
  async get<T>(path: string, query: Query = {}, options?: CallOptions): Promise<T> {
    const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
    const search = new URLSearchParams(
      given.flatMap(([name, value]) => [value].flat().map((one) => [name, String(one)])),
    );
    const url = `/api/${path}${given.length > 0 ? `?${search}` : ''}`;
    return (await request(url, options)).json as T;
  },
  post: write('POST'),
  put: write('PUT'),
  delete: write('DELETE'),
};

/** Reads every page of a list that the screen shows all at once. */
export async function getAllPages<T>(
  path: string,
  options?: CallOptions,
  query?: Query,
): Promise<T[]> {
  const rows: T[] = [];
  for (let page = 1; ; page++) {
    const { results, next } = await api.get<Page<T>>(path, { ...query, page }, options);
    rows.push(...results);
    if (!next) return rows;
  }
}
