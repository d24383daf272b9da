import { cpSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { backUp } from '@api/backup/back-up';
import { BackupFolder } from '@api/backup/backup-folder';
import { chooseSnapshot } from '@api/backup/choose-snapshot';
import { restore } from '@api/backup/restore';
import { verifySnapshot } from '@api/backup/verify-snapshot';
import { ensureSchema } from '@api/cli/migrate';
import { openPlatform } from '@api/cli/open-platform';
import { DAY, HOUR, MovableClock } from '@api/platform/clock';
import { Settings } from '@api/platform/settings';
import { newSite } from '../support/processes';
import { ENGINE } from '../support/site';
import { SEED, soak } from '../support/soak';

const NO_SPACE = Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'write' });

const stepOf = (weight, action, ...values) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(action), ...values),
});
const keep = fc.integer({ min: 1, max: 2 });
const steps = fc.array(
  fc.oneof(
    stepOf(6, 'night', keep),
    stepOf(1, 'nightWithFullDisk', keep, fc.boolean()),
    stepOf(1, 'backUpByHand'),
    stepOf(2, 'setClock', fc.constantFrom(365 * DAY, -365 * DAY, -40 * DAY, -DAY - HOUR)),
    stepOf(1, 'loseDataFolder'),
    stepOf(1, 'damageLastSnapshot'),
    stepOf(2, 'restore', fc.nat()),
  ),
  { minLength: 8, maxLength: 14 },
);

/** One backup folder's life, with a record of who really made each snapshot, and in what order. */
class History {
  clock = new MovableClock();
  made = [];
  /** 0 is the factory's real data. Each loss starts another. */
  line = 0;
  losses = 0;
  restores = 0;
  backups;
  platform;

  async begin() {
    this.backups = new BackupFolder((await newSite()).dataDir);
    cpSync(join(__dirname, '../fixtures/format-1'), this.backups.path, { recursive: true });
    this.made.push({ ...(await this.backups.list())[0], line: 0, isSound: true });
    this.clock.moveTo(new Date('2050-01-01T18:00:00Z'));
    await this.openNewFolder();
    await this.restore(0);
  }

  async openNewFolder() {
    await this.platform?.database.close();
    this.platform = await openPlatform(new Settings((await newSite()).env), this.clock);
  }

  async present() {
    const names = (await this.backups.list()).map(({ name }) => name);
    return this.made.filter(({ name }) => names.includes(name));
  }

  backUp(kind, keep?) {
    const onSaved = async ({ name }) =>
      void this.made.push({ name, line: this.line, isSound: true });
    return backUp(this.platform, this.backups, { kind, keep, onSaved, onPruned() {} });
  }

  backUpByHand = () => this.backUp('manual');

  setClock = (by) => this.clock.advance(by);

  async night(keep) {
    await this.platform.database.source.query(
      `INSERT INTO order_events (order_id, type, to_status, user_id, notes, details, created_at)
       SELECT order_id, type, to_status, user_id, notes, details, created_at FROM order_events LIMIT 1`,
    );
    this.clock.advance(DAY);
    await this.backUp('daily', keep);
  }

  async nightWithFullDisk(keep, staysFull) {
    const reading = jest.spyOn(this.platform.database, 'readAtOneMoment');
    reading.mockRejectedValueOnce(NO_SPACE);
    if (staysFull) reading.mockRejectedValueOnce(NO_SPACE);
    await (staysFull ? expect(this.night(keep)).rejects.toThrow('is full') : this.night(keep));
    reading.mockRestore();
  }

  async loseDataFolder() {
    await this.openNewFolder();
    await ensureSchema(this.platform);
    this.line = ++this.losses;
  }

  async damageLastSnapshot() {
    const last = (await this.present()).at(-1);
    if (last === this.made[0]) return;
    truncateSync(join(this.backups.snapshots, last.name, 'table-orders.jsonl.gz'), 5);
    last.isSound = false;
  }

  async restore(which) {
    const sound = (await this.present()).filter(({ isSound }) => isSound);
    const { name, line } = sound[which % sound.length];
    const snapshot = await verifySnapshot(this.backups, name);
    await restore(this.platform, this.backups, snapshot, { force: true, report() {} });
    this.line = line;
    this.restores++;
  }

  async take([action, ...values]) {
    const before = await this.present();
    await this[action](...values);
    const present = await this.present();
    const removed = before.filter((snapshot) => !present.includes(snapshot));
    expect(removed.filter(({ line }) => line !== this.line)).toEqual([]);

    const isGood = ({ line, isSound }) => line === 0 && isSound;
    const newestGood = present.findLast(isGood);
    const madeSince = this.made.slice(this.made.indexOf(newestGood) + 1);
    expect(madeSince.filter((snapshot) => isGood(snapshot) && removed.includes(snapshot))).toEqual(
      [],
    );
    await verifySnapshot(this.backups, newestGood.name);

    const { name, doubt } = await chooseSnapshot(this.backups, this.clock.now());
    const isMixed = present.some(({ line }) => line !== 0);
    // Once the data has gone back, a wrong clock may leave a true doubt.
    if (isMixed || this.restores === 1) expect(Boolean(doubt)).toBe(isMixed);
    if (doubt || name === newestGood.name) return;
    await expect(verifySnapshot(this.backups, name)).rejects.toThrow('damaged');
  }
}

// Which snapshots stay does not depend on the engine.
(ENGINE === 'sqlite' ? test : test.skip)(
  'in any history, the newest good snapshot of real data stays, and a plain restore takes it or stops',
  () =>
    fc.assert(
      fc.asyncProperty(steps, async (taken) => {
        const history = new History();
        await history.begin();
        try {
          for (const step of taken) await history.take(step);
        } finally {
          await history.platform.database.close();
        }
      }),
      { seed: SEED, numRuns: soak(4, 30) },
    ),
);
