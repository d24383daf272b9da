import { countDoors, DOOR_FIELD_LABELS, FILE_FIELD, ORDER_FIELD_LABELS } from '@contract';
import type { DoorLine, Order, OrderField, ProductType } from '@contract';
import { describingColumns } from '@/domain/doors/lines';
import { typeLabels } from '@/features/doors';
import { columnsOf } from '@/shared/sheets/columnsOf';
import { factoryTimeZone } from '@/shared/text/dates';
import { withWorker } from '@/spreadsheets/worker/with-worker';

// The cutting sheet and the sales file of an order whose doors were typed.

export const PAPERS = ['order_file', 'sales_file'] as const;
export type Paper = (typeof PAPERS)[number];

const nameOf = (paper: Paper) => `${FILE_FIELD[paper].label}（按明细生成）.xlsx`;

export const wasWritten = (order: Order | undefined, paper: Paper) =>
  order?.[`${paper}_name`] === nameOf(paper);

type Details = Partial<Record<OrderField, string | null>>;

/**
 * Neither has the amount, which can change without them. So can the due date and the remarks, which
 * the workshop reads on the job sheet instead.
 */
const FACTS: Record<Paper, OrderField[]> = {
  order_file: ['customer', 'ordered_by'],
  sales_file: ['customer', 'ordered_by', 'due_date', 'contact', 'delivery_address', 'remarks'],
};

/** The headings are those that the schedule reader knows, so that the sheet can be read back. */
export async function writePaper(
  paper: Paper,
  details: Details,
  lines: DoorLine[],
  types: ProductType[],
): Promise<File> {
  const { label } = FILE_FIELD[paper];
  const texts = describingColumns(lines.map((door) => ({ door })));
  const labelOf = typeLabels(types);
  const table = {
    sheetName: label,
    title: `${details.project_name} ${label}`,
    note: FACTS[paper]
      .flatMap((field) => (details[field] ? `${ORDER_FIELD_LABELS[field]}：${details[field]}` : []))
      .join('\n'),
    timeZone: factoryTimeZone(),
    columns: [
      ...columnsOf('text', ...texts.map(([header]) => header)),
      ...columnsOf('number', DOOR_FIELD_LABELS.quantity),
      ...columnsOf('text', DOOR_FIELD_LABELS.product_type_names),
    ],
    rows: lines.map((line) => [
      ...texts.map(([, read]) => read(line)),
      line.quantity,
      line.product_type_names.map(labelOf).join('、'),
    ]),
    totals: [[...texts.map((_, index) => (index === 0 ? '合计' : '')), countDoors(lines), '']],
  };
  return new File([await withWorker((run) => run('writeTable', table))], nameOf(paper));
}
