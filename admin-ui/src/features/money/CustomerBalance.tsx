import { Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { fenOf, formatYuan, yuanOf } from '@contract';
import type { CustomerMoney } from '@contract';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { PATHS } from '@/domain/pages/paths';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { lazyDialog } from '@/shared/dialogs/lazyDialog';
import { formatDay } from '@/shared/text/dates';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Section } from '@/shared/ui/Section';
import { ButtonRow, OpeningBalanceButton, PaymentButton, useMayRecord } from './moneyButtons';
import { figuresOfCustomer, MoneyFigures } from './MoneyFigures';
import type { Payer } from './useMoneyAsShown';

const ReceiptsDialog = lazyDialog('收款记录', () => import('./receipts/CustomerReceiptsDialog'));
const SpreadCreditDialog = lazyDialog('分配预收款', () => import('./credit/SpreadCreditDialog'));

function Remarks({ money }: { money: CustomerMoney }) {
  const { due_since, credit, overpaid, last_payment: last } = money;
  const remarks = [
    due_since && `最早一笔 ${formatDay(due_since)} 到期`,
    fenOf(credit) < 0 && `期初欠款还差 ${formatYuan(yuanOf(-fenOf(credit)))}`,
    fenOf(overpaid) > 0 && `有订单多收 ${formatYuan(overpaid)}`,
    last && `最近收款：${formatDay(last.paid_on)} ${formatYuan(last.amount)}`,
  ].filter(Boolean);
  return remarks.map((remark) => (
    <Typography key={String(remark)} variant="body2" color="textSecondary">
      {remark}
    </Typography>
  ));
}

/** A customer's money on the customer's page, with all that finance does to it. */
export function CustomerBalance({ customer: { id, name } }: { customer: Payer }) {
  const customer = { id, name };
  const enabled = useShowsMoney();
  const mayRecord = useMayRecord();
  const query = useVerbQuery('getCustomerMoney', { id }, { enabled, pollMs: 30_000 });
  if (!enabled) return null;
  const money = query.data;
  const hasCredit = mayRecord && money && fenOf(money.credit) > 0;
  return (
    <Section title="应收款" aside={<PaymentButton customer={customer} variant="contained" />}>
      <LoadFailure query={query} whatFailed="获取应收款失败" stale={Boolean(money)} />
      {money && (
        <>
          <MoneyFigures figures={figuresOfCustomer(money)} />
          <div>
            <Remarks money={money} />
          </div>
        </>
      )}
      <ButtonRow>
        <Button size="small" component={Link} to={PATHS.statement(id)}>
          对账单
        </Button>
        <DialogButton dialog={<ReceiptsDialog customer={customer} />}>收款记录</DialogButton>
        {hasCredit && money.orders.length > 0 && (
          <DialogButton dialog={<SpreadCreditDialog customer={customer} />}>
            用预收款抵付
          </DialogButton>
        )}
        {hasCredit && <PaymentButton customer={customer} isRefund />}
        <OpeningBalanceButton customer={customer} />
      </ButtonRow>
    </Section>
  );
}
