import { ORDER_STATUSES } from '@contract';
import { STATUS_CHOICES } from './statusChoices';

test('the status filter offers every status in which an order can stay, once', () => {
  const offered = Object.values(STATUS_CHOICES).flatMap((group) => Object.keys(group));
  expect(offered.filter((choice) => !choice.startsWith('queue:')).toSorted()).toEqual(
    ORDER_STATUSES.filter((status) => status !== 'technically_approved').toSorted(),
  );
});
