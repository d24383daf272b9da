import { Typography } from '@mui/material';
import { FLOW_LABELS } from '@contract';
import type { MonthlyReport } from '@contract';
import { PHONE_QUERY } from '@/shared/theme/theme';
import { NumberTable } from '@/shared/ui/NumberTable';
import { DEFINITIONS } from './definitions';
import { FigureSection } from './FigureSection';
import { customerFigures } from './monthly-tables';
import { OpeningFigure } from './OpeningFigure';

const FLOWS = ['ordered', 'shipped'] as const;

const tableStyle = {
  '& tbody th': { minWidth: '6em' },
  '& tbody th, & tbody td': { py: 0.5 },
  '& button': { textAlign: 'right', whiteSpace: 'normal', wordBreak: 'keep-all' },
  [PHONE_QUERY]: { '& th, & td': { px: 1 } },
};

export function TopCustomers({ report }: { report: MonthlyReport }) {
  const { month, top_customers } = report;
  const rows = top_customers.map((customer) => [
    customer.name,
    ...FLOWS.map((figure) => {
      const types = customer[`${figure}_by_type`];
      if (types.length === 0) return '-';
      const title = `${FLOW_LABELS[figure]}：${customer.name}`;
      return (
        <OpeningFigure
          key={figure}
          counting={{ title, filter: { month, figure, customer_id: customer.id } }}
          text={types.map(({ label, quantity }) => `${label}\u00a0${quantity}`).join('、')}
        />
      );
    }),
  ]);
  return (
    <FigureSection
      title="主要客户"
      when={month}
      definitions={[DEFINITIONS.customers]}
      figures={customerFigures(report)}
      isTable
    >
      {rows.length > 0 ? (
        <NumberTable
          label="主要客户"
          headings={['客户', ...FLOWS.map((flow) => `${FLOW_LABELS[flow]}（樘）`)]}
          rows={rows}
          sx={tableStyle}
        />
      ) : (
        <Typography>这个月没有客户下单或发货。</Typography>
      )}
    </FigureSection>
  );
}
