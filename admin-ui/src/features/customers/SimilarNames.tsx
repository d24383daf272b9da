import { Alert } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { customerKey } from '@contract';
import type { Customer } from '@contract';
import { useCustomerLookup } from '@/domain/customers/useCustomerLookup';

/** Warns, before it is saved, that a new name may be a customer that is already there. */
export function SimilarNames({ customer }: { customer?: Customer }) {
  const typed = useWatch<{ name: string | null }, 'name'>({ name: 'name' }) ?? '';
  const isNew = !['', customerKey(customer?.name ?? '')].includes(customerKey(typed));
  const { lookup, isCurrent } = useCustomerLookup(typed, isNew);
  const others = lookup?.similar.filter(({ id }) => id !== customer?.id) ?? [];
  if (!isNew || !isCurrent || others.length === 0) return null;
  return (
    <Alert severity="warning" role="status">
      已有名称相近的客户：{others.map(({ name }) => `“${name}”`).join('、')}。
      {customer ? '如果是同一家，请让管理员合并。' : '如果是同一家，请不要重复添加。'}
    </Alert>
  );
}
