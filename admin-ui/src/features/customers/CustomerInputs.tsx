import { SelectInput } from 'react-admin';
import type { Customer } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { LineInput, NotesInput } from '@/shared/form/inputs';
import { describePerson } from '@/shared/text/describe';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { SimilarNames } from './SimilarNames';

export const valuesOf = (customer?: Customer) => ({
  name: customer?.name ?? '',
  contact: customer?.contact ?? '',
  delivery_address: customer?.delivery_address ?? '',
  salesman_id: customer?.salesman_id ?? null,
  notes: customer?.notes ?? '',
});

export function CustomerInputs({ customer }: { customer?: Customer }) {
  const query = useVerbQuery('getColleagues', undefined);
  // The customer's present salesman is still offered after leaving the company.
  const present = customer?.salesman;
  const others = query.data?.filter(({ id }) => id !== present?.id) ?? [];
  const people = present ? [present, ...others] : others;
  return (
    <>
      <LineInput
        source="name"
        label="客户名称"
        isRequired
        autoFocus
        helperText={customer ? '改名后，所有订单都显示新名称，用原来的名称也能搜到' : false}
      />
      <SimilarNames customer={customer} />
      <LineInput source="contact" label="联系人" placeholder="姓名和电话" />
      <LineInput source="delivery_address" label="送货地址" />
      <SelectInput
        source="salesman_id"
        label="销售员"
        choices={people.map((person) => ({ id: person.id, name: describePerson(person) }))}
        emptyText="不指定"
        translateChoice={false}
        helperText={false}
        margin="none"
      />
      <LoadFailure query={query} whatFailed="获取销售员失败" />
      <NotesInput source="notes" label="备注" />
    </>
  );
}
