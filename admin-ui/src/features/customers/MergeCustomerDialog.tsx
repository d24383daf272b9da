import { Alert } from '@mui/material';
import { useController } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import type { Customer } from '@contract';
import { CustomerChoice } from '@/domain/customers/CustomerChoice';
import { PATHS } from '@/domain/pages/paths';
import { useCommand } from '@/shared/api/useCommand';
import { FormDialog } from '@/shared/form/FormDialog';
import { useRecord } from '@/shared/records/RecordButton';
import { StaleCustomer } from './StaleCustomer';

interface Values {
  into: Customer | null;
}

function IntoInput({ from }: { from: Customer }) {
  const { field, fieldState } = useController<Values, 'into'>({ name: 'into' });
  const { value: into, onChange } = field;
  return (
    <>
      <CustomerChoice
        label="并入哪个客户"
        other={from}
        value={into}
        onChange={onChange}
        problem={fieldState.error?.message}
      />
      {into && (
        <Alert severity="warning" role="note">
          “{from.name}”的全部订单将归入“{into.name}”，以后填写这个名称也会指向它。
          {(from.hold ?? into.hold) && '其中一方已暂停发货，合并后双方的订单都会暂停发货。'}
          合并不能撤销。
        </Alert>
      )}
    </>
  );
}

export function MergeCustomerDialog() {
  const from = useRecord<Customer>();
  const navigate = useNavigate();
  const command = useCommand('mergeCustomer', {
    success: '客户已合并',
    failure: '合并客户失败',
    onSuccess: ({ customer }) => void navigate(PATHS.customer(customer.id), { replace: true }),
  });
  const defaultValues: Values = { into: null };
  return (
    <FormDialog
      title="合并客户"
      subtitle={from.name}
      submitLabel="确认合并"
      color="error"
      command={command}
      whenStale={<StaleCustomer command={command} />}
      defaultValues={defaultValues}
      check={({ into }) =>
        into
          ? { data: { id: from.id, into_id: into.id, version: from.version } }
          : { errors: { into: '请选择要并入的客户' } }
      }
    >
      <IntoInput from={from} />
    </FormDialog>
  );
}
