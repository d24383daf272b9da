import { fenOf, formatYuan, groupedYuan, yuanOf } from '@contract';
import type { Statement, StatementRow } from '@contract';
import { Paper } from '@/domain/print/Paper';
import { EndingRow, SheetFacts, SheetNotes, Signatures } from '@/domain/print/sheetParts';
import { useCompany } from '@/domain/print/useCompany';
import { capitalYuan } from '@/shared/text/capitalYuan';
import { formatDay } from '@/shared/text/dates';

const WORDS = ['日期', '订单', '摘要'];
const FIGURES = ['合同金额', '收款', '应收余额'];

const Amounts = ({ of }: { of: (string | null)[] }) =>
  of.map((yuan, column) => (
    <td key={column} className="figure">
      {yuan && groupedYuan(yuan)}
    </td>
  ));

const Row = ({ row }: { row: StatementRow }) => (
  <tr>
    <td className="day">{formatDay(row.date)}</td>
    <td className="words">
      {row.project_name}
      <small>
        {row.order_number}
        {row.deleted && '（已删除）'}
      </small>
    </td>
    <td className="words">
      {row.label} {row.goods}
      <small>{row.batch_number}</small>
    </td>
    <Amounts of={[row.ordered, row.paid, row.quantity === null ? row.balance : null]} />
  </tr>
);

function conclusionOf({ to, closing, due, not_yet_due }: Statement): string {
  const size = yuanOf(Math.abs(fenOf(closing)));
  const state = fenOf(closing) < 0 ? '贵方多付' : '贵方未付';
  const whole = `截至 ${formatDay(to)}，${state} ${formatYuan(size)}（大写：${capitalYuan(size)}）`;
  if (fenOf(closing) <= 0) return whole;
  return `${whole}\n其中已到期 ${formatYuan(due)}，未到期 ${formatYuan(not_yet_due)}`;
}

/** The customer keeps this sheet, so the notes and reasons that staff wrote stay off it. */
export function StatementSheet({ statement }: { statement: Statement }) {
  const { customer, opening, ordered, paid, closing, rows } = statement;
  const { data: company } = useCompany();
  const period = `${formatDay(statement.from)} 至 ${formatDay(statement.to)}`;
  return (
    <Paper title="对账单" name={customer.name} showsContact>
      <SheetFacts
        facts={{ 客户: customer.name, 联系人: customer.contact, 对账期间: period, 金额单位: '元' }}
      />
      <table className="statement">
        <thead>
          <tr>
            {[...WORDS, ...FIGURES].map((heading) => (
              <th key={heading} className={FIGURES.includes(heading) ? 'figure' : undefined}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <td colSpan={3}>期初余额</td>
            <Amounts of={[null, null, opening]} />
          </tr>
          {rows.map((row, index) => (
            <Row key={index} row={row} />
          ))}
          <tr className="total">
            <td colSpan={3}>本期合计、期末余额</td>
            <Amounts of={[ordered, paid, closing]} />
          </tr>
          <EndingRow columns={WORDS.length + FIGURES.length}>
            <SheetNotes
              notes={{
                结论: conclusionOf(statement),
                收款账户: company?.bank_details ?? null,
                说明: '期末余额 = 期初余额 + 合同金额 − 收款。合同金额按登记日期全额计入，含尚未发货的部分；出库和退货只供核对数量。如有不符，请在签章处注明。',
              }}
            />
            <Signatures signers={['供方经办', '供方盖章', '客户经办', '客户盖章']} />
          </EndingRow>
        </tbody>
      </table>
    </Paper>
  );
}
