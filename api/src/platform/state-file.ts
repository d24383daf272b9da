import { randomUUID } from 'node:crypto';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { z } from 'zod';

/**
 * A small JSON file in the data folder, through which commands and servers share what they found on
 * this machine's disks. That belongs in neither the database nor a backup. It can be found out
 * again, so a failure to read or write the file is ignored.
 */
export class StateFile<Value> {
  private readonly path: string;

  constructor(
    { dataDir }: { dataDir: string },
    file: string,
    private readonly shape: z.ZodType<Value>,
  ) {
    this.path = join(dataDir, file);
  }

  read(): Promise<Value | undefined> {
    return readFile(this.path, 'utf8')
      .then((text) => this.shape.parse(JSON.parse(text)))
      .catch(() => undefined);
  }

  async write(value: Value): Promise<void> {
    const draft = `${this.path}.${randomUUID()}`;
    await writeFile(draft, JSON.stringify(value))
      .then(() => rename(draft, this.path))
      .catch(() => rm(draft, { force: true }))
      .catch(() => undefined);
  }
}
