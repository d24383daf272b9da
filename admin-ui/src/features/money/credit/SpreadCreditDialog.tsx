import { allocationsInput, checkInput } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { useClose } from '@/shared/dialogs/useClose';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { figuresOfCustomer, MoneyFigures } from '../MoneyFigures';
import { readSpread } from '../payment/spread';
import type { TypedShares } from '../payment/spread';
import { SpreadInput } from '../payment/SpreadInput';
import { expecting, useMoneyAsShown } from '../useMoneyAsShown';
import type { Payer } from '../useMoneyAsShown';

type Values = { allocations: TypedShares };

const BLANK: Values = { allocations: null };

/** Spreads a customer's credit over the unpaid orders. */
export default function SpreadCreditDialog({ customer }: { customer: Payer }) {
  const query = useMoneyAsShown(customer.id);
  const money = query.data?.money;
  const command = useCommand('moveCredit', {
    success: '已用预收款抵付',
    failure: '用预收款抵付失败',
    onSuccess: useClose(),
  });
  const check = (values: Values) => {
    const spread = money && readSpread(values.allocations, money.credit, money);
    if (spread?.problem) return { errors: { allocations: spread.problem } };
    const fields = { allocations: spread?.allocations, ...(money && expecting(money)) };
    return withExtras(checkInput(allocationsInput, fields), { id: customer.id });
  };

  return (
    <FormDialog
      title="用预收款抵付"
      subtitle={customer.name}
      submitLabel="确认抵付"
      command={command}
      defaultValues={BLANK}
      isReady={() => Boolean(money)}
      check={check}
    >
      {money ? (
        <>
          <MoneyFigures figures={figuresOfCustomer(money)} />
          <SpreadInput amount={money.credit} money={money} />
        </>
      ) : (
        <NotLoaded query={query} whatFailed="获取应收款失败" />
      )}
    </FormDialog>
  );
}
