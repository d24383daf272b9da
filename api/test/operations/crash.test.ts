import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { doorflow, newSite, serve } from '../support/processes';
import { soak } from '../support/soak';
import { Workload, staffAt } from '../support/workload';

const KILLS = fc.sample(fc.record({ writes: fc.nat(25), milliseconds: fc.nat(30) }), {
  seed: 1,
  numRuns: soak(5, 20),
});

test('killed again and again while people write and upload, it loses nothing it acknowledged', async () => {
  const site = await newSite();
  let server = await serve(site);
  const workload = new Workload(await staffAt(() => server.url));
  for (const { writes, milliseconds } of KILLS) {
    await workload.more(writes + 10);
    await pause(milliseconds);
    await (workload.waitingFor = server.stop('SIGKILL').then(async (cause) => {
      expect(cause).toBe('SIGKILL');
      server = await serve(site);
    }));
  }
  await workload.stop();
  await workload.expectNothingLost();
  expect(workload.failures).toContain('ECONNRESET');
  expect(workload.failures.filter(Number.isInteger)).toEqual([]);
  expect(await doorflow(site, 'check')).toContain('All is in order');
}, 900_000);
