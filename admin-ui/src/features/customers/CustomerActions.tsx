import { Typography } from '@mui/material';
import { can } from '@contract';
import type { Customer } from '@contract';
import { useListCount } from '@/domain/api/useListCount';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { OpeningBalanceButton } from '@/features/money';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DeleteDialog } from '@/shared/records/dialogs';
import { RecordButton, useRecord } from '@/shared/records/RecordButton';
import { CustomerEdit } from './CustomerEdit';
import { CustomerHoldDialog } from './CustomerHoldDialog';
import { MergeCustomerDialog } from './MergeCustomerDialog';

const LOOK = { size: 'medium', variant: 'outlined', sx: { bgcolor: 'background.paper' } } as const;

function CustomerDelete() {
  const { id, name } = useRecord<Customer>();
  const total = useListCount('orders/paginated', { customer_id: id }, {});
  return (
    <DeleteDialog noun="客户" blocked={Boolean(total)}>
      <Typography>
        {total
          ? `“${name}”有 ${total} 个订单，不能删除。如果它与别的客户重复，请合并。`
          : `删除“${name}”后不能恢复。`}
      </Typography>
    </DeleteDialog>
  );
}

export function CustomerActions() {
  const user = useCurrentUser();
  const { id, name, hold } = useRecord<Customer>();
  const showsMoney = useShowsMoney();
  return (
    <>
      {can(user, 'orders.create') && (
        <RecordButton {...LOOK} dialog={<CustomerEdit />}>
          编辑
        </RecordButton>
      )}
      {/* This lets an old debt be a factory's first money, since 应收款 is hidden until then. */}
      {!showsMoney && <OpeningBalanceButton {...LOOK} customer={{ id, name }} />}
      {can(user, 'orders.hold') && (
        <RecordButton {...LOOK} color="error" dialog={<CustomerHoldDialog />}>
          {hold ? '修改暂停原因' : '暂停发货'}
        </RecordButton>
      )}
      {can(user, 'system.manage') && (
        <>
          <RecordButton {...LOOK} color="secondary" dialog={<MergeCustomerDialog />}>
            合并
          </RecordButton>
          <RecordButton {...LOOK} color="secondary" dialog={<CustomerDelete />}>
            删除
          </RecordButton>
        </>
      )}
    </>
  );
}
