import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs, { promises as files, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { explainFailure } from '@api/cli/explain-failure';
import { lanAddresses } from '@api/platform/http/lan-addresses';
import { COMMAND_PATH } from '@api/platform/package';
import { compareDisks, disksUnder, volumeUnder } from '@api/upkeep/disks';
import { Client, expectRefusal, file, ok } from '../support/client';
import { Factory } from '../support/factory';
import {
  afterwards,
  attempt,
  doorflow,
  failure,
  newSite,
  serve,
  until,
  withEnv,
} from '../support/processes';
import { ADMIN_PASSWORD, ENGINE } from '../support/site';
import { execute } from '../support/stored';

// What the server's machine does to it. None of this depends on the database.

if (ENGINE === 'sqlite') {
  test('a damaged database file gives a sentence', async () => {
    const site = await newSite();
    await doorflow(site, 'migrate');
    const path = join(site.dataDir, 'doorflow.sqlite');
    const sound = readFileSync(path);
    for (const damagedFrom of [0, 4096]) {
      writeFileSync(path, Buffer.from(sound).fill(7, damagedFrom));
      for (const command of ['serve', 'check']) {
        const result = await attempt(site, command);
        expect(result).toEqual(failure(`${path} is damaged`));
        expect(result.output).not.toMatch(/^\s+at /m);
      }
    }
  });

  test('a full data disk is named as the cause of an I/O error, and one with room is not', async () => {
    const { dataDir } = await newSite();
    const error = Object.assign(new Error('disk I/O error'), { code: 'SQLITE_IOERR_SHMSIZE' });
    const disk = jest.spyOn(fs, 'statfsSync');
    afterwards(() => disk.mockRestore());
    const sentenceWith = (bavail) => {
      disk.mockReturnValue({ bavail, bsize: 4096 });
      return explainFailure(error, { dataDir }).message;
    };
    expect(sentenceWith(0)).toContain(`The disk of the data folder ${dataDir} is full`);
    expect(sentenceWith(0)).toContain('Free some space, deleting nothing in that folder');
    expect(sentenceWith(1_000_000)).toContain('A disk or the database failed the command');
  });

  test('staff who meet a damaged table are told so, and the log gives the cause', async () => {
    const site = await newSite();
    await doorflow(site, 'migrate');
    const [{ rootpage }] = await execute(
      site,
      "SELECT rootpage FROM sqlite_master WHERE name = 'product_types'",
    );
    const path = join(site.dataDir, 'doorflow.sqlite');
    writeFileSync(path, readFileSync(path).fill(7, (rootpage - 1) * 4096, rootpage * 4096));
    const server = await serve(withEnv(site, { DOORFLOW_LOG_LEVEL: 'error' }));
    const admin = new Client(server.url);
    await admin.signIn('admin', ADMIN_PASSWORD);
    expectRefusal(await admin.list('product-types'), 503, '数据库文件已损坏');

    await server.stop();
    const line = server.output.split('\n').find((text) => text.includes('"status":503'));
    expect(JSON.parse(line)).toMatchObject({
      req: { method: 'GET', path: expect.stringContaining('product-types'), ip: '127.0.0.1' },
      res: { user: admin.user.id },
      err: { code: 'SQLITE_CORRUPT', stack: expect.stringContaining('malformed') },
    });
  });

  test('the server serves on, and can be stopped, while nobody reads its output', async () => {
    const { env, dataDir } = await newSite();
    const options = { env: { ...env, DOORFLOW_LOG_LEVEL: 'info' }, cwd: dataDir };
    const server = spawn(process.execPath, [COMMAND_PATH, 'serve'], options);
    afterwards(() => server.kill('SIGKILL'));
    let output = '';
    server.stdout.on('data', (chunk) => (output += chunk));
    await until(() => /running at \S+\s/.test(output));
    const url = /running at (\S+)/.exec(output)[1];
    async function overflowUnread() {
      server.stdout.pause();
      for (let line = 0; line < 200; line++) {
        const answer = await fetch(`${url}/api/${'x'.repeat(12_000)}`);
        expect(await answer.json()).toMatchObject({ code: 'not_found' });
      }
    }

    await overflowUnread();
    server.stdout.resume();
    await until(() => /\d+ lines were dropped/.test(output));
    await overflowUnread();
    server.kill('SIGTERM');
    expect(await once(server, 'exit')).toEqual([0, null]);
  });

  test('an upload is kept though antivirus holds it for a moment', async () => {
    const factory = await new Factory().openWithStaff();
    afterwards(() => factory.close());
    const held = Object.assign(new Error('held'), { code: 'EPERM' });
    const rename = jest.spyOn(files, 'rename');
    afterwards(() => rename.mockRestore());
    rename.mockRejectedValueOnce(held).mockRejectedValueOnce(held);
    const order_file = file('单.pdf', Buffer.from('%PDF-held'));
    const { order } = ok(await factory.create({ order_file }));
    expect(rename.mock.calls[2]).toEqual(rename.mock.calls[0]);
    expect(String((await factory.admin.download(order.order_file)).body)).toBe('%PDF-held');
  });
}

test('staff are told the addresses on the office network, and no others', () => {
  const adapter = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const adapters = {
    lo: adapter('127.0.0.1', true),
    以太网: adapter('192.168.1.8'),
    WLAN: adapter('169.254.3.4'),
    VMnet8: adapter('192.168.56.1'),
  };
  const shownOn = (address, inContainer = false) =>
    lanAddresses({ address, port: 3000, family: 'IPv4' }, adapters, inContainer);
  const office = { url: 'http://192.168.1.8:3000', adapter: '以太网' };
  expect(shownOn('0.0.0.0')).toEqual([
    office,
    { url: 'http://192.168.56.1:3000', adapter: 'VMnet8' },
  ]);
  expect(shownOn('192.168.1.8')).toEqual([office]);
  expect(shownOn('127.0.0.1')).toEqual([]);
  expect(shownOn('0.0.0.0', true)).toEqual([]);
});

test('partitions, and volumes made of them, lead to the disks that hold them', async () => {
  const devices = join((await newSite()).dataDir, 'devices');
  const at = (path) => join(devices, path);
  for (const partition of ['pci/block/sda/sda1', 'pci/block/sda/sda2', 'usb/block/sdb/sdb1']) {
    fs.mkdirSync(at(partition), { recursive: true });
    writeFileSync(at(`${partition}/partition`), '1');
  }
  for (const device of ['dm-0', 'loop0'])
    fs.mkdirSync(at(`virtual/block/${device}/slaves`), { recursive: true });
  fs.symlinkSync(at('pci/block/sda/sda2'), at('virtual/block/dm-0/slaves/sda2'));
  const disksOf = async (path) => (await disksUnder(at(path))).map((disk) => basename(disk));
  expect(await disksOf('pci/block/sda/sda1')).toEqual(['sda']);
  expect(await disksOf('virtual/block/dm-0')).toEqual(['sda']);
  expect(await disksOf('usb/block/sdb/sdb1')).toEqual(['sdb']);
  expect(await disksOf('virtual/block/loop0')).toEqual([]);
});

test('a file system that no disk holds is not taken for another disk, but a share is', async () => {
  const data = await volumeUnder((await newSite()).dataDir);
  const [MEMORY, NFS] = [0x01021994, 0x6969];
  const beside = (type) => compareDisks({ ...data, type: 0 }, { ...data, device: 255, type });
  expect([await beside(MEMORY), await beside(NFS)]).toEqual(['unknown', 'other']);
});
