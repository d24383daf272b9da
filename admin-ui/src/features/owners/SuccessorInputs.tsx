import { SelectInput } from 'react-admin';
import { mayOwnOrders } from '@contract';
import type { Person } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { NotesInput } from '@/shared/form/inputs';
import { asChoices } from '@/shared/people/choices';
import { LoadFailure } from '@/shared/ui/LoadFailure';

export const NO_SUCCESSOR = { to_user_id: null, reason: '' };

interface Props {
  from: Person;
  /** No order or batch moves, so the successor need not be able to own one. */
  takesAnyone?: boolean;
}

export function SuccessorInputs({ from, takesAnyone }: Props) {
  const query = useVerbQuery('getColleagues', undefined);
  const able = (query.data ?? []).filter(
    (one) => one.id !== from.id && (takesAnyone || mayOwnOrders(one)),
  );
  return (
    <>
      {!query.data && <LoadFailure query={query} whatFailed="获取同事名单失败" />}
      <SelectInput
        source="to_user_id"
        label="交给谁"
        isRequired
        choices={asChoices(able)}
        translateChoice={false}
        helperText={!takesAnyone && '只列出能创建订单和申请出库的同事'}
      />
      <NotesInput source="reason" label="交接说明" />
    </>
  );
}
