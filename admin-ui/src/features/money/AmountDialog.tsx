import { amountInput, checkInput, NO_AMOUNT_REASON } from '@contract';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { ReasonInput } from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';
import { withExtras } from '@/shared/form/checks';
import { figuresOfOrder, MoneyFigures } from './MoneyFigures';
import { MoneyInput } from './MoneyInput';
import { useOrderMoney } from './useOrderMoney';

type Values = { amount: string | null; reason: string | null };

/** The dialog polls the amount, so it asks for a reason if someone has entered one meanwhile. */
export function AmountDialog({ order }: OrderDialogProps) {
  const { data: money } = useOrderMoney(order.id);
  const hasAmount = Boolean(money?.amount);
  const check = (values: Values) =>
    withExtras(
      checkInput(amountInput, values),
      {},
      {
        reason: hasAmount && !values.reason?.trim() ? NO_AMOUNT_REASON : undefined,
      },
    );

  return (
    <StepDialog<Values, 'setAmount'>
      order={order}
      title={hasAmount ? '修改合同金额' : '填写合同金额'}
      submitLabel="保存"
      verb="setAmount"
      success="合同金额已保存"
      failure="保存合同金额失败"
      defaultValues={{ amount: '', reason: '' }}
      check={check}
    >
      {money && hasAmount && <MoneyFigures figures={figuresOfOrder(money)} />}
      <MoneyInput
        source="amount"
        label={hasAmount ? '新的合同金额' : '合同金额'}
        isRequired
        autoFocus
      />
      {hasAmount && <ReasonInput example="按实际发货数量结算" />}
    </StepDialog>
  );
}
