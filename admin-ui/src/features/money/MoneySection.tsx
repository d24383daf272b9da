import { fenOf, maySetAmount } from '@contract';
import type { Order } from '@contract';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { describeOrder } from '@/domain/orders/describe';
import { useCurrentUser } from '@/shared/api/currentUser';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Section } from '@/shared/ui/Section';
import { AllocationEntry, AmountEntry, EntryList, PaymentEntry } from './entries';
import {
  AmountButton,
  ButtonRow,
  ApplyCreditButton,
  PaymentButton,
  ReturnCreditButton,
} from './moneyButtons';
import { figureIfAny, figuresOfOrder, MoneyFigures } from './MoneyFigures';
import { Instalments } from './terms/Instalments';
import { LastTermsOffer, TermsButton } from './terms/LastTermsOffer';
import { useOrderMoney } from './useOrderMoney';

/**
 * The money section of the order's page. Its entries are listed in the order in which they were
 * made.
 */
export function MoneySection({ order }: { order: Order }) {
  const user = useCurrentUser();
  const isShown = useShowsMoney();
  const query = useOrderMoney(order.id, isShown);
  const money = query.data;
  if (!isShown) return null;
  if (!money) return <LoadFailure query={query} whatFailed="获取金额与收款失败" />;

  const entries = [...money.history, ...money.payments, ...money.allocations].sort(
    (a, b) => a.id - b.id,
  );
  if (entries.length === 0 && !maySetAmount(user, order)) return null;
  const credit = figureIfAny('客户预收款', money.customer?.credit ?? '0');
  return (
    <Section title="金额与收款" aside={<PaymentButton order={order} />}>
      {entries.length > 0 && <MoneyFigures figures={{ ...figuresOfOrder(money), ...credit }} />}
      <ButtonRow>
        <AmountButton order={order} money={money} />
        <TermsButton order={order} money={money} />
        <ApplyCreditButton orderId={order.id} money={money} />
        <ReturnCreditButton order={order} money={money} />
        {fenOf(money.paid) > 0 && <PaymentButton order={order} isRefund />}
      </ButtonRow>
      <Instalments money={money} />
      <LastTermsOffer order={order} money={money} />
      {entries.length > 0 && (
        <EntryList label="金额与收款记录">
          {entries.map((entry) =>
            'paid_on' in entry ? (
              <PaymentEntry key={entry.id} whose={describeOrder(order)} payment={entry} />
            ) : 'receipt_id' in entry ? (
              <AllocationEntry key={entry.id} allocation={entry} />
            ) : (
              <AmountEntry key={entry.id} change={entry} />
            ),
          )}
        </EntryList>
      )}
    </Section>
  );
}
