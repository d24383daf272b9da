import { expectText, fillIn, press, sentTo, showForm } from '@test/forms';
import { CustomerCreate } from './CustomerCreate';

test('a name that is nearly that of another customer is pointed out, and can still be added', async () => {
  const { create } = await showForm('order_clerk', <CustomerCreate />, {
    getColleagues: [],
    lookUpCustomer: { match: null, similar: [{ id: 7, name: '万科' }], suggestions: [] },
  });
  await fillIn({ 客户名称: '万科有限公司' });
  await expectText('已有名称相近的客户：“万科”');
  await press('添加');
  await sentTo(create);
  expect(create.mock.calls[0][1].data.name).toBe('万科有限公司');
});
