import type { Customer } from '@contract';
import type { Command } from '@/shared/api/useCommand';
import { StaleDialogRecord } from '@/shared/records/StaleRecord';
import { describePerson } from '@/shared/text/describe';

export const customerFacts = (customer: Customer) => ({
  客户名称: customer.name,
  曾用名称: customer.former_names.join('、'),
  联系人: customer.contact,
  送货地址: customer.delivery_address,
  销售员: customer.salesman ? describePerson(customer.salesman) : '',
  备注: customer.notes,
  暂停原因: customer.hold?.reason ?? '',
});

export const StaleCustomer = ({ command }: { command: Pick<Command<never>, 'goOnFrom'> }) => (
  <StaleDialogRecord command={command} resource="customers" facts={customerFacts} />
);
