import { robotEventLabel } from '@contract';
import { click, field } from '@test/forms';
import { openRecord, saveAfterColleague } from '@test/stale-records';
import { RobotEdit } from './RobotEdit';

test('an older screen applies only its own unticking', async () => {
  const events = ['created', 'resubmitted', 'commented'];
  const robot = { id: 1, version: 1, name: '生产群', vendor: 'wecom', events };
  const calls = await openRecord(<RobotEdit />, robot);
  await click(field(robotEventLabel('created')));
  const latest = { ...robot, version: 2, events: ['created', 'resubmitted', 'outbound_approved'] };
  expect((await saveAfterColleague(calls, latest)).events).toEqual([
    'resubmitted',
    'outbound_approved',
  ]);
});
