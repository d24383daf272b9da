import { fenOf } from '@contract';
import type { Company, Statement } from '@contract';
import { contactFacts } from '@/domain/print/letterhead';
import { describePeriod } from '@/shared/text/periods';
import type { Period } from '@/shared/text/periods';
import type { TableColumn, TableContent } from '@/spreadsheets';

const COLUMNS: Record<string, TableColumn['type']> = {
  日期: 'date',
  订单号: 'text',
  项目名称: 'text',
  类别: 'text',
  合同金额: 'money',
  收款: 'money',
  应收余额: 'money',
  批次号: 'text',
  产品: 'text',
  '数量（件）': 'number',
};

const cells = (...figures: (string | null)[]) => figures.map((yuan) => yuan && Number(yuan));

/** The name of a statement's file, without its ending. */
export const fileNameOf = (whose: string, period: Period) =>
  `对账单_${whose}_${describePeriod(period).replaceAll(' ', '')}`;

const letterheadOf = (company: Company) =>
  [
    company.name && `供方：${company.name}`,
    contactFacts(company).join('\u3000'),
    company.bank_details && `收款账户：${company.bank_details}`,
  ]
    .filter(Boolean)
    .join('\n');

/** Like the printed sheet, it goes to the customer, and so has none of the staff's notes. */
export function statementTable(
  statement: Statement,
  company: Company,
): TableContent & { fileName: string } {
  const { customer, from, opening, ordered, paid, closing } = statement;
  const rows = statement.rows.map((row) => [
    row.date,
    row.order_number + (row.deleted ? '（已删除）' : ''),
    row.project_name,
    row.label,
    ...cells(row.ordered, row.paid, row.balance),
    row.batch_number,
    row.goods,
    row.quantity !== null && row.kind === 'return' ? -row.quantity : row.quantity,
  ]);
  const parts = [
    [null, '', '', '其中已到期', ...cells(null, null, statement.due)],
    [null, '', '', '未到期', ...cells(null, null, statement.not_yet_due)],
  ];
  return {
    fileName: `${fileNameOf(customer.name, statement)}.xlsx`,
    sheetName: '对账单',
    title: `${customer.name} 对账单（${describePeriod(statement)}）`,
    note: letterheadOf(company),
    columns: Object.entries(COLUMNS).map(([header, type]) => ({ header, type })),
    rows: [[from, '', '', '期初余额', ...cells(null, null, opening)], ...rows],
    totals: [
      [null, '合计', '', '期末余额', ...cells(ordered, paid, closing)],
      ...(fenOf(closing) > 0 ? parts : []),
    ],
  };
}
