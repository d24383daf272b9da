import { checkInput, createCustomerInput } from '@contract';
import { CreateDialog } from '@/shared/records/dialogs';
import { CustomerInputs, valuesOf } from './CustomerInputs';

export const CustomerCreate = () => (
  <CreateDialog
    title="添加客户"
    submitLabel="添加"
    success="客户添加成功"
    failure="添加客户失败"
    defaultValues={valuesOf()}
    check={(values) => checkInput(createCustomerInput, values)}
  >
    <CustomerInputs />
  </CreateDialog>
);
