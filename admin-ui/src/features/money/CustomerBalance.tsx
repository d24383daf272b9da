import { Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatYuan } from '@contract';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { PATHS } from '@/domain/pages/paths';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { formatDay } from '@/shared/text/dates';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Section } from '@/shared/ui/Section';
import { balanceFigure, MoneyFigures } from './MoneyFigures';

/** Shows a customer's balance on the customer's page. */
export function CustomerBalance({ customerId: customer_id }: { customerId: number }) {
  const enabled = useShowsMoney();
  const query = useVerbQuery('getBalances', { customer_id }, { enabled, pollMs: 30_000 });
  if (!enabled) return null;
  const totals = query.data?.totals;
  const last = query.data?.results[0]?.last_payment;
  const statement = (
    <Button size="small" variant="outlined" component={Link} to={PATHS.statement(customer_id)}>
      对账单
    </Button>
  );
  return (
    <Section title="应收款" aside={statement}>
      <LoadFailure query={query} whatFailed="获取应收款失败" stale={Boolean(totals)} />
      {totals && (
        <>
          <MoneyFigures
            figures={{
              ...balanceFigure(totals.balance),
              合同金额: totals.ordered,
              已收: totals.paid,
            }}
          />
          <Typography variant="body2" color="textSecondary">
            {last
              ? `最近收款：${formatDay(last.paid_on)} ${formatYuan(last.amount)}`
              : '还没有收款'}
          </Typography>
        </>
      )}
    </Section>
  );
}
