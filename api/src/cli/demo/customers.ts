import type { INestApplicationContext } from '@nestjs/common';
import { CustomersService } from '@api/customers/customers.service';
import { DEALER } from './dealer';
import { project } from './projects';
import type { Staff } from './staff';

/** The customers of the first projects, which the later ones share. */
const CUSTOMERS = [
  { salesman: 'salesman', notes: '月结，每月 25 日对账' },
  { salesman: 'salesman', notes: '款到发货' },
  { salesman: 'order_clerk2', notes: '' },
] as const;

export async function addCustomers(app: INestApplicationContext, staff: Staff): Promise<void> {
  for (const [index, { salesman, notes }] of CUSTOMERS.entries()) {
    const { customer: name, contact, delivery_address } = project(index);
    const details = { name, contact, delivery_address, notes, salesman_id: staff[salesman].id };
    await app.get(CustomersService).create(staff.order_clerk, details);
  }
  const dealer = { ...DEALER, notes: '经销商，微信下单', salesman_id: staff.salesman.id };
  await app.get(CustomersService).create(staff.order_clerk, dealer);
}
