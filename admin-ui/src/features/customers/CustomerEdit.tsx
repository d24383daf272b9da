import { checkInput, updateCustomerInput } from '@contract';
import type { Customer } from '@contract';
import { EditDialog } from '@/shared/records/dialogs';
import { useRecord } from '@/shared/records/RecordButton';
import { describePerson } from '@/shared/text/describe';
import { CustomerInputs, valuesOf } from './CustomerInputs';

const factsOf = (customer: Customer) => ({
  客户名称: customer.name,
  联系人: customer.contact,
  送货地址: customer.delivery_address,
  销售员: customer.salesman ? describePerson(customer.salesman) : '',
  备注: customer.notes,
});

export function CustomerEdit() {
  const customer = useRecord<Customer>();
  return (
    <EditDialog
      title="编辑客户"
      submitLabel="保存"
      success="客户已保存"
      failure="保存客户失败"
      defaultValues={valuesOf(customer)}
      facts={factsOf}
      check={(values) => checkInput(updateCustomerInput, values)}
    >
      <CustomerInputs customer={customer} />
    </EditDialog>
  );
}
