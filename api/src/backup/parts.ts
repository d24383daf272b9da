import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';

// A part is one file of a snapshot: a JSON value on each line, gzipped if its name says so.

export const part = z.object({
  file: z.string().regex(/^[\w%-][\w%.-]*$/),
  sha256: z.string(),
  rows: z.int(),
});
export type Part = z.infer<typeof part>;

const isCompressed = (file: string) => file.endsWith('.gz');

export async function writePart(
  folder: string,
  file: string,
  pages: AsyncIterable<unknown[]>,
): Promise<Part> {
  const hash = createHash('sha256');
  let rows = 0;
  await pipeline(
    async function* () {
      for await (const page of pages) {
        rows += page.length;
        yield page.map((row) => `${JSON.stringify(row)}\n`).join('');
      }
    },
    isCompressed(file) ? createGzip({ level: 3 }) : new PassThrough(),
    async function* (chunks: AsyncIterable<Buffer>) {
      for await (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
      }
    },
    createWriteStream(join(folder, file), { mode: 0o600, flush: true }),
  );
  return { file, sha256: hash.digest('hex'), rows };
}

/** Splits at line feeds only; readline would also split at a U+2028 inside someone's notes. */
export async function* readPart<Row>(folder: string, { file }: Part): AsyncGenerator<Row> {
  const decoder = isCompressed(file) ? createGunzip() : new PassThrough();
  // A failure reaches the loop below, through the stream that it destroys.
  const text = connect(createReadStream(join(folder, file)), decoder, () => undefined);
  let unfinished = '';
  for await (const chunk of text.setEncoding('utf8')) {
    const lines = (unfinished + (chunk as string)).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line) as Row;
  }
}
