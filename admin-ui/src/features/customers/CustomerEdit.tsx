import { checkInput, updateCustomerInput } from '@contract';
import type { Customer } from '@contract';
import { EditDialog } from '@/shared/records/dialogs';
import { useRecord } from '@/shared/records/RecordButton';
import { CustomerInputs, valuesOf } from './CustomerInputs';
import { customerFacts } from './StaleCustomer';

export function CustomerEdit() {
  const customer = useRecord<Customer>();
  return (
    <EditDialog
      title="编辑客户"
      submitLabel="保存"
      success="客户已保存"
      failure="保存客户失败"
      defaultValues={valuesOf(customer)}
      facts={customerFacts}
      check={(values) => checkInput(updateCustomerInput, values)}
    >
      <CustomerInputs customer={customer} />
    </EditDialog>
  );
}
