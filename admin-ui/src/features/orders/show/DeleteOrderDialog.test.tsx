import { button, fillIn, showForm } from '@test/forms';
import { FRAME, item, orderIn } from '@test/records';
import { DeleteOrderDialog } from './DeleteOrderDialog';

test('only the whole order number allows a deletion', async () => {
  const order = orderIn('pending', [item(FRAME, 10)]);
  await showForm('admin', <DeleteOrderDialog order={order} />);
  expect(button('确认删除')).toBeDisabled();
  await fillIn({ 订单号: order.order_number.slice(0, -1) });
  expect(button('确认删除')).toBeDisabled();
  await fillIn({ 订单号: ` ${order.order_number} ` });
  expect(button('确认删除')).toBeEnabled();
});
