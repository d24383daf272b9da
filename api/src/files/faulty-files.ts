import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { query, sql } from '@api/platform/database/rows';
import { Settings } from '@api/platform/settings';
import { StateFile } from '@api/platform/state-file';
import { FileStore } from './file-store';
import { checksumsInUse, faultOf } from './stored-files';

/** What is wrong with each file, by its checksum. */
const fileFaults = z.record(z.string(), z.string());
export type FileFaults = z.infer<typeof fileFaults>;

/** Tries to put a faulty file right, and says whether it did. */
export type Mend = (checksum: string) => Promise<boolean>;

/**
 * Up to this many faulty files are read again whenever the console asks, so that a repair by hand
 * is noticed.
 */
const READ_AGAIN_UP_TO = 20;

/** The uploads that were last found missing or damaged, by a backup, a check or a download. */
@Injectable()
export class FaultyFiles {
  readonly store: FileStore;
  private readonly file: StateFile<FileFaults>;

  constructor(settings: Settings) {
    this.store = new FileStore(settings);
    this.file = new StateFile(settings, 'faulty-uploads.json', fileFaults);
  }

  /** Reads every stored file. */
  async search(manager: EntityManager, mend?: Mend) {
    const faults: FileFaults = {};
    let count = 0;
    for await (const checksums of checksumsInUse(manager)) {
      count += checksums.length;
      for (const [checksum, fault] of Object.entries(await this.faultsAmong(checksums))) {
        if (!(await mend?.(checksum))) faults[checksum] = fault;
      }
    }
    await this.file.write(faults);
    return { count, faults };
  }

  async add(checksum: string, fault: string): Promise<void> {
    await this.file.write({ ...(await this.file.read()), [checksum]: fault });
  }

  async known(): Promise<FileFaults> {
    const noted = (await this.file.read()) ?? {};
    const checksums = Object.keys(noted);
    return checksums.length > READ_AGAIN_UP_TO ? noted : this.faultsAmong(checksums);
  }

  /**
   * Checks only these files, and forgets the rest. A restore has mended every file but those that
   * its snapshot lacked.
   */
  async limitTo(checksums: string[]): Promise<void> {
    await this.file.write(await this.faultsAmong(checksums));
  }

  private async faultsAmong(checksums: string[]): Promise<FileFaults> {
    const faults: FileFaults = {};
    for (const checksum of checksums) {
      const fault = await faultOf(this.store.pathOf(checksum), checksum);
      if (fault) faults[checksum] = fault;
    }
    return faults;
  }
}

export interface FileUse {
  checksum: string;
  name: string;
  /** This is null for a payment's slip. */
  order_number: string | null;
}

export const usesOf = (manager: EntityManager, checksums: string[]) =>
  query<FileUse>(
    manager,
    sql`SELECT attachments.id AS id, checksum, name, order_number
        FROM attachments JOIN orders ON orders.id = order_id WHERE checksum IN (${checksums})
        UNION ALL SELECT id, checksum, name, NULL FROM slips WHERE checksum IN (${checksums})
        ORDER BY id`,
  );
