import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, file, ok } from '../support/client';
import { useFactory } from '../support/factory';
import { attempt, doorflow, failure, newSite, serve } from '../support/processes';
import { PASSWORD } from '../support/staff';
import { pathsUnder } from '../support/stored';

const factory = useFactory();

test("a comment's files and its open mention are backed up, restored and checked", async () => {
  const id = await factory.orderAt('pending');
  ok(await factory.cancel(id));
  const files = [file('门洞.jpg'), file('节点图.dwg')];
  ok(await factory.comment(id, factory.technician, [factory.salesman], { files }));

  const restored = await newSite();
  const folder = join((await newSite('sqlite')).dataDir, 'backups');
  await doorflow(factory.site, 'backup', folder);
  await doorflow(restored, 'restore', folder);
  expect(await doorflow(restored, 'check')).toContain('All is in order');

  const salesman = await new Client((await serve(restored)).url).signIn('salesman', PASSWORD);
  expect(await factory.ordersAwaiting(salesman, 'reply')).toEqual([id]);
  const comment = (await salesman.read(`orders/${id}/events/`)).results.at(-1);
  for (const [index, { content }] of files.entries()) {
    expect((await salesman.download(comment.files[index].url)).body).toEqual(content);
  }

  const checksum = hash('sha256', files[1].content);
  const stored = pathsUnder(join(restored.dataDir, 'files'));
  writeFileSync(
    stored.find((path) => path.includes(checksum.slice(4))),
    'rotted',
  );
  const result = await attempt(restored, 'check');
  expect(result).toEqual(failure('Problems found: 1'));
  expect(result.output).toContain('节点图.dwg');
});
