import { ORDER_STATUS } from '@contract';
import type { PlanRow, ProductionPlan } from '@contract';
import { formatDay } from '@/shared/text/dates';
import { remainingIn, rowLabel } from './plan-figures';

/** The plan on paper: each week's totals, with its orders below them. */
export function PlanSheet({ plan: { today, product_types, rows } }: { plan: ProductionPlan }) {
  const figures = (parts: Pick<PlanRow, 'remaining'>[]) =>
    [...product_types.map(({ name }) => name), undefined].map((name) => (
      <td key={name ?? ''} className="figure">
        {remainingIn(parts, name) || ''}
      </td>
    ));
  const total = (label: string, parts: PlanRow[]) => (
    <tr style={{ fontWeight: 700 }}>
      <th colSpan={3} className="words">
        {label}
      </th>
      {figures(parts)}
    </tr>
  );
  return (
    <table className="statement">
      <thead>
        <tr>
          {[
            '订单',
            '交货日期',
            '状态',
            ...product_types.map(({ label }) => label),
            '合计（件）',
          ].map((label, index) => (
            <th key={index}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>{total('全部待生产（各产品以樘计）', rows)}</tbody>
      {rows
        .filter(({ orders }) => orders.length > 0)
        .map((row) => (
          <tbody key={rowLabel(row, today)}>
            {total(rowLabel(row, today), [row])}
            {row.orders.map((order) => (
              <tr key={order.id}>
                <td className="words">
                  {order.order_number} {order.project_name}
                  {order.hold && <small>{order.hold}</small>}
                </td>
                <td className="day">{formatDay(order.due_date)}</td>
                <td className="day">{ORDER_STATUS[order.status].label}</td>
                {figures([order])}
              </tr>
            ))}
          </tbody>
        ))}
    </table>
  );
}
