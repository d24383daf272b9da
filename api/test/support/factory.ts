import 'reflect-metadata';
import { readdirSync } from 'node:fs';
import { Agent } from 'node:http';
import { openPlatform } from '@api/cli/open-platform';
import { startServer } from '@api/cli/serve';
import { MovableClock } from '@api/platform/clock';
import { Settings } from '@api/platform/settings';
import { agents } from './client';
import { watchAnswers } from './declared-answers';
import { ENGINE, emptySite } from './site';
import { copyOf, siteFrom } from './site-copy';
import { Staff } from './staff';

/** A real server in this process, on a database of its own that the real migrations made. */
export class Factory extends Staff {
  clock = new MovableClock();
  site;
  platform;
  server;
  undeclaredAnswers = new Set();

  /** With the admin alone. */
  async open({ env = {}, engine = undefined, prepare = undefined, site = undefined } = {}) {
    this.site = site ?? (await emptySite(engine));
    this.platform = await openPlatform(new Settings({ ...this.site.env, ...env }), this.clock);
    await prepare?.(this.platform);
    this.server = await startServer(this.platform);
    this.url = this.server.url;
    agents.set(this.url, new Agent({ keepAlive: true }));
    this.undeclaredAnswers = watchAnswers(this.server.app);
    return this;
  }

  async openWithStaff(env = {}) {
    const { copy, people } = await staffedCopy();
    await this.open({ env, site: await siteFrom(copy) });
    return this.welcomeBack(this.url, people);
  }

  async stopServer() {
    agents.get(this.url)?.destroy();
    agents.delete(this.url);
    await this.server?.stop();
  }

  async close() {
    await this.stopServer();
    await this.site?.remove();
    expect([...this.undeclaredAnswers]).toEqual([]);
  }

  async moveClockTo(instant) {
    this.clock.moveTo(new Date(instant));
    await this.signInAgain();
  }

  /** Every row and every uploaded file, to show that a refused request stored nothing. */
  async everythingStored() {
    const { read } = this.platform.database;
    const stored = {};
    for (const { tableName } of read.dataSource.entityMetadatas) {
      stored[tableName] = await read.query(`SELECT * FROM ${tableName}`);
    }
    const entries = readdirSync(this.site.dataDir, { recursive: true, withFileTypes: true });
    const files = entries.filter(
      (entry) => entry.isFile() && /files|incoming/.test(entry.parentPath),
    );
    return JSON.stringify({ ...stored, files: files.map(({ name }) => name).sort() });
  }

  async storingNothing(request) {
    const before = await this.everythingStored();
    const response = await request();
    expect(await this.everythingStored()).toBe(before);
    return response;
  }
}

async function makeStaffedCopy() {
  const factory = await new Factory().open();
  await factory.hireAll(factory.url);
  await factory.stopServer();
  const copy = await copyOf(factory.site);
  await factory.site.remove();
  return { copy, people: factory.signIns() };
}

/** Migrating and hiring take seconds, so each worker does it once, and copies the result. */
export const staffedCopy = async () => (keptByWorker[ENGINE] ??= await makeStaffedCopy());

/** One factory for the tests of a file. */
export function useFactory() {
  const factory = new Factory();
  beforeAll(() => factory.openWithStaff());
  afterAll(() => factory.close());
  return factory;
}
