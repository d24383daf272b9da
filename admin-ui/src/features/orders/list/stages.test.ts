import { ORDER_STATUSES } from '@contract';
import { STAGES } from './stages';

test('the status filter offers every status in which an order can stay, once', () => {
  const offered = Object.values(STAGES).flatMap((group) => Object.keys(group));
  expect(offered.filter((stage) => !stage.startsWith('queue:')).toSorted()).toEqual(
    ORDER_STATUSES.filter((status) => status !== 'technically_approved').toSorted(),
  );
});
