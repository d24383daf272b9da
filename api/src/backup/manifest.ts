import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { digestOf } from '@api/platform/digest';
import { OperatorError } from '@api/platform/operator-error';
import { part } from './parts';

export const FORMAT = 1;

const manifest = z.object({
  format: z.literal(FORMAT),
  /** The version of Doorflow that wrote the snapshot. */
  version: z.string(),
  /** The installation whose data it holds. The first release wrote neither this nor `sequence`. */
  installation: z.string().optional(),
  /** Counts up within a backup folder, since the clock may have been wrong. */
  sequence: z.int().optional(),
  migrations: z.array(z.string()),
  tables: z.array(part.extend({ name: z.string(), columns: z.array(z.string()) })),
  /** The checksums of the uploads that the tables refer to. */
  uploads: part,
  /** The uploads that were already missing or damaged when the snapshot was taken. */
  lost_uploads: z.array(z.string()),
});
export type Manifest = z.infer<typeof manifest>;

/** The manifest's checksum, in the format that `sha256sum` writes. */
const sealOf = (text: string) => `${digestOf(text)}  manifest.json\n`;

export async function writeManifest(folder: string, content: Manifest): Promise<void> {
  const text = `${JSON.stringify(content, null, 2)}\n`;
  const options = { mode: 0o600, flush: true };
  await writeFile(join(folder, 'manifest.json'), text, options);
  await writeFile(join(folder, 'manifest.sha256'), sealOf(text), options);
}

export const damaged = (path: string, fault: string) =>
  new OperatorError(`The backup is damaged: ${path} ${fault}.`);

export async function readManifest(folder: string): Promise<Manifest> {
  const read = (name: string) =>
    readFile(join(folder, name), 'utf8').catch(({ code }: NodeJS.ErrnoException) => {
      throw damaged(join(folder, name), `cannot be read (${code})`);
    });
  const text = await read('manifest.json');
  if ((await read('manifest.sha256')) !== sealOf(text)) {
    throw damaged(join(folder, 'manifest.json'), 'does not match its checksum');
  }
  const { data } = manifest.safeParse(JSON.parse(text));
  if (!data) throw new OperatorError(`${folder} is in a format that needs a newer Doorflow.`);
  return data;
}
