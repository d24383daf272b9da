import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { EntityManager } from 'typeorm';
import { FileStore, flushFolder } from '@api/files/file-store';
import { renameWhenFree } from '@api/files/rename';
import { checksumsInUse } from '@api/files/stored-files';
import { databaseIsUnreachable, diskIsFull } from '@api/platform/database/failures';
import { MIGRATIONS_TABLE, appliedMigrations } from '@api/platform/database/migrations';
import { describeTables, pagesOf } from '@api/platform/database/tables';
import { errorProperty } from '@api/platform/error-property';
import { waitForLock } from '@api/platform/file-lock';
import { OperatorError } from '@api/platform/operator-error';
import { VERSION } from '@api/platform/package';
import type { Platform } from '@api/platform/platform.module';
import { progressTimer } from '@api/platform/progress';
import { snapshotName } from './backup-folder';
import type { BackupFolder, SnapshotKind } from './backup-folder';
import { nextSequence, readCatalog } from './catalog';
import { copyUpload } from './copy-upload';
import { installationOf } from './installation';
import { FORMAT, writeManifest } from './manifest';
import type { Manifest } from './manifest';
import { paced } from './pace';
import { readPart, writePart } from './parts';

export interface Snapshot {
  name: string;
  manifest: Manifest;
}

export interface SnapshotOptions {
  kind: SnapshotKind;
  compress?: boolean;
  /** Is told every few seconds how far the snapshot has come. */
  onProgress?: (line: string) => void;
}

/** Every line of progress begins with this. */
export const SAVING = 'Saving ';

/** Before a migration or a restore, the server is down and everyone waits for the snapshot. */
export const TAKEN_WHILE_PEOPLE_WORK: SnapshotKind[] = ['daily', 'manual'];

type Tell = (what: string) => void;

async function* counted<Row>(pages: AsyncIterable<Row[]>, what: string, tell: Tell) {
  let rows = 0;
  for await (const page of pages) {
    rows += page.length;
    tell(`${what}: ${rows} rows`);
    yield page;
  }
}

async function dump(
  view: EntityManager,
  folder: string,
  { kind, compress = true }: SnapshotOptions,
  tell: Tell,
): Promise<Manifest> {
  const extension = compress ? '.jsonl.gz' : '.jsonl';
  const givesWay = TAKEN_WHILE_PEOPLE_WORK.includes(kind);
  const tables: Manifest['tables'] = [];
  const all = (await describeTables(view)).filter(({ name }) => name !== MIGRATIONS_TABLE);
  for (const [index, table] of all.entries()) {
    const { name } = table;
    // Columns are sorted by name, so that the same rows give the same bytes on both engines.
    const columns = table.columns.sort((a, b) => (a.name < b.name ? -1 : 1));
    const file = `table-${name.replace(/\W/gu, (sign) => `%${sign.codePointAt(0)}`)}${extension}`;
    const pages = counted(
      pagesOf(view, table),
      `table ${index + 1} of ${all.length}, ${name}`,
      tell,
    );
    const written = await writePart(folder, file, givesWay ? paced(pages) : pages);
    tables.push({ name, columns: columns.map((column) => column.name), ...written });
  }
  return {
    format: FORMAT,
    version: VERSION,
    installation: await installationOf(view),
    migrations: await appliedMigrations(view),
    tables,
    uploads: await writePart(
      folder,
      `uploads${extension}`,
      counted(checksumsInUse(view), 'the list of files', tell),
    ),
    lost_uploads: [],
  };
}

const cannotWrite = ({ path }: BackupFolder, cause: unknown) =>
  new OperatorError(
    diskIsFull(cause)
      ? `The disk of the backup folder ${path} is full (${String(cause)}). ` +
          'Free some space there, or use a larger disk. The live data is unharmed.'
      : `Cannot write to the backup folder ${path} (${String(cause)}). Check that its drive is ` +
          'connected and not read-only, and that this user may write there. The live data is unharmed.',
    { cause },
  );

/**
 * Uploads are never changed or removed, so they are copied after the tables, outside the read
 * transaction.
 */
export async function takeSnapshot(
  { database, settings, clock }: Platform,
  backups: BackupFolder,
  options: SnapshotOptions,
): Promise<Snapshot> {
  if ((await appliedMigrations(database.read)).length === 0) {
    throw new OperatorError(
      'There is nothing to back up. Check DOORFLOW_DATA_DIR and DATABASE_URL.',
    );
  }
  const release = await backups
    .prepare()
    .then(() => waitForLock(backups.lock, 'shared'))
    .catch((error: unknown) => {
      throw cannotWrite(backups, error);
    });
  const isDue = progressTimer();
  const tell: Tell = (what) => {
    if (isDue()) options.onProgress?.(SAVING + what);
  };
  let folder: string | undefined;
  try {
    const draft = (folder = await mkdtemp(join(backups.partial, 'snapshot-')));
    const name = snapshotName(clock.now(), options.kind);
    const sequence = nextSequence(await readCatalog(backups));
    const manifest = await database.readAtOneMoment((view) => dump(view, draft, options, tell));
    manifest.sequence = sequence;
    const route = { from: new FileStore(settings).folder, to: backups.files, via: backups.partial };
    let copied = 0;
    for await (const checksum of readPart<string>(draft, manifest.uploads)) {
      tell(`file ${++copied} of ${manifest.uploads.rows}`);
      if (!(await copyUpload(checksum, route))) manifest.lost_uploads.push(checksum);
    }
    await writeManifest(draft, manifest);
    await flushFolder(draft);
    await renameWhenFree(draft, join(backups.snapshots, name));
    for (const changed of [backups.snapshots, backups.path]) await flushFolder(changed);
    return { name, manifest };
  } catch (error) {
    const isOfFolder = errorProperty(error, 'syscall') && !databaseIsUnreachable(error);
    throw isOfFolder ? cannotWrite(backups, error) : error;
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
    release();
  }
}
