import { Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { fenOf, formatYuan, readAmount, yuanOf } from '@contract';
import type { AllocationsInput, Checked, OrderMoney } from '@contract';
import { describeOrder } from '@/domain/orders/describe';
import { useOrder } from '@/domain/orders/useOrder';
import { useCommand } from '@/shared/api/useCommand';
import { useVerb } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';
import { useClose } from '@/shared/dialogs/useClose';
import { FormDialog } from '@/shared/form/FormDialog';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { figuresOfOrder, MoneyFigures } from '../MoneyFigures';
import { MoneyInput } from '../MoneyInput';
import { expecting } from '../useMoneyAsShown';
import { movableOnto, proposedBack } from './movable';

interface Props {
  orderId: number;
  /** Moves money from the order back to the customer's credit. */
  isBack?: boolean;
}

type Values = { amount: string | null };

function checkMove(
  { amount }: Values,
  { orderId, isBack }: Props,
  money?: OrderMoney,
): Checked<ById<AllocationsInput>> {
  if (!money?.customer) return { errors: { amount: '该订单没有客户' } };
  const { fen, problem } = readAmount(amount ?? '');
  if (fen === undefined) return { errors: { amount: problem } };
  if (fen <= 0) return { errors: { amount: '金额必须大于 0' } };
  const most = Math.max(0, isBack ? fenOf(money.paid) : movableOnto(money));
  if (fen > most) return { errors: { amount: `最多 ${formatYuan(yuanOf(most))}` } };
  const allocations = [{ order_id: orderId, amount: yuanOf(isBack ? -fen : fen) }];
  return { data: { id: money.customer.id, allocations, ...expecting(money.customer) } };
}

/** Moves money between one order and its customer's credit. */
export default function OrderCreditDialog(props: Props) {
  const { orderId: id, isBack } = props;
  const { data: order } = useOrder(id);
  const getMoney = useVerb('getOrderMoney');
  // This copy is not polled, so a colleague's move is refused by the server and never repeated unseen.
  const query = useQuery({
    queryKey: ['orderMoneyAsShown', useId()],
    queryFn: ({ signal }) => getMoney({ id }, { signal }),
    gcTime: 0,
  });
  const money = query.data;
  const title = isBack ? '转为预收款' : '用预收款抵付';
  const command = useCommand('moveCredit', {
    success: `已${title}`,
    failure: `${title}失败`,
    onSuccess: useClose(),
  });
  const proposed = money ? (isBack ? proposedBack : movableOnto)(money) : 0;
  const defaultValues: Values = { amount: proposed > 0 ? yuanOf(proposed) : '' };

  return (
    <FormDialog
      title={title}
      subtitle={order && describeOrder(order)}
      submitLabel={isBack ? '确认转出' : '确认抵付'}
      command={command}
      defaultValues={defaultValues}
      isReady={() => Boolean(money)}
      check={(values) => checkMove(values, props, money)}
    >
      <LoadFailure query={query} whatFailed="获取金额与收款失败" stale={Boolean(money)} />
      {money?.customer && (
        <MoneyFigures
          figures={{
            ...figuresOfOrder(money),
            客户预收款: yuanOf(Math.max(0, fenOf(money.customer.credit))),
          }}
        />
      )}
      <MoneyInput source="amount" label={isBack ? '转出金额' : '抵付金额'} isRequired autoFocus />
      <Typography variant="body2" color="textSecondary">
        只是在这个客户的账里挪动，不算新的收款，对账单上的余额不变。
        {isBack &&
          money?.customer &&
          fenOf(money.customer.credit) < 0 &&
          '转出的款先抵期初欠款，抵掉的部分不能再转回订单。'}
      </Typography>
    </FormDialog>
  );
}
