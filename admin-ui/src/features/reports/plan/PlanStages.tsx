import { TableContainer } from '@mui/material';
import { AT_RISK, isAtRisk, PROGRESS_LABELS } from '@contract';
import type { PlanStage, ProductionPlan, StagedOrder } from '@contract';
import { ExpectedDate } from '@/domain/orders/ProgressMark';
import { Col } from '@/shared/list/Col';
import { describeSpan } from '@/shared/text/spans';
import { NumberTable } from '@/shared/ui/NumberTable';
import { Section } from '@/shared/ui/Section';
import { FigureButton } from '../FigureButton';
import { PlanOrdersDialog } from './PlanOrdersDialog';

const stayOf = (order: StagedOrder) => describeSpan(order.since) ?? '刚到';

interface Column {
  label: string;
  /** Chooses which of a stage's orders the figure counts and opens. By default it takes them all. */
  includes?: (order: StagedOrder) => boolean;
  figure: (orders: StagedOrder[]) => string | number | undefined;
}

const COLUMNS: Column[] = [
  { label: '订单数', figure: (orders) => orders.length },
  { label: '最久停留', figure: ([longest]) => longest && stayOf(longest) },
  {
    label: AT_RISK.label,
    includes: (order) => isAtRisk({ due_date: order.due_date, progress: order }),
    figure: (orders) => orders.length,
  },
];

const nameOf = ({ stage }: PlanStage) => stage?.name ?? '未登记工序';

const HEADINGS = [PROGRESS_LABELS.stage, ...COLUMNS.map(({ label }) => label)];

const counted = ({ orders }: PlanStage, { includes = () => true }: Column) =>
  orders.filter(includes);

/** The same figures as `PlanStages`, for the printed plan. */
export const PrintedStages = ({ plan: { stages } }: { plan: ProductionPlan }) =>
  stages.length > 0 && (
    <table className="statement" style={{ breakInside: 'avoid' }}>
      <caption className="words">车间各工序</caption>
      <thead>
        <tr>
          {HEADINGS.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {stages.map((row) => (
          <tr key={row.stage?.id ?? 0}>
            <td className="words">{nameOf(row)}</td>
            {COLUMNS.map((column) => (
              <td key={column.label} className="figure">
                {column.figure(counted(row, column)) || '-'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );

/** How many orders stand at each stage, and for how long. It draws nothing while none does. */
export function PlanStages({ plan: { stages, product_types } }: { plan: ProductionPlan }) {
  if (stages.length === 0) return null;

  function cell(row: PlanStage, column: Column) {
    const { label, figure } = column;
    const orders = counted(row, column);
    if (orders.length === 0) return '-';
    const title = `${nameOf(row)} ${label}`;
    const dialog = (
      <PlanOrdersDialog title={title} orders={orders} types={product_types}>
        <Col<StagedOrder> label="已停留" render={stayOf} />
        <Col<StagedOrder>
          label={PROGRESS_LABELS.expected_date}
          render={(order) => <ExpectedDate progress={order} />}
        />
      </PlanOrdersDialog>
    );
    return (
      <FigureButton aria-label={`${title} ${figure(orders)}`} dialog={dialog}>
        {figure(orders)}
      </FigureButton>
    );
  }

  return (
    <Section title="车间各工序">
      <TableContainer sx={{ maxWidth: 560 }}>
        <NumberTable
          label="车间各工序"
          sx={{
            '& th, & td': { whiteSpace: 'nowrap', px: { xs: 0.5, sm: 1.5 } },
            '& tbody td': { py: 0.5, height: 42, fontSize: 15 },
          }}
          headings={HEADINGS}
          rows={stages.map((row) => [nameOf(row), ...COLUMNS.map((column) => cell(row, column))])}
        />
      </TableContainer>
    </Section>
  );
}
