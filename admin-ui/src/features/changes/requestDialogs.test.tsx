import { button, expectText, showForm } from '@test/forms';
import { FRAME, item, orderIn, PERSON } from '@test/records';
import { DecideRequestDialog } from './requestDialogs';

test.each([
  ['pending', false],
  ['withdrawn', true],
])('a request that is %s has its button disabled: %s', async (approval_status, isDisabled) => {
  const order = orderIn('in_production', [item(FRAME, 10)]);
  const asked = { id: 4, user: PERSON, created_at: order.created_at, reason: '客户追加' };
  const request = { ...asked, approval_status, changes: [], files: [], scraps: [], obstacle: null };
  const dialog = <DecideRequestDialog order={order} requestId={4} />;
  await showForm('admin', dialog, { getChangeRequest: request });
  await expectText('客户追加');
  expect(button('确认通过').disabled).toBe(isDisabled);
});
