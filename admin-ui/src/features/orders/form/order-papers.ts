import { countDoors, DOOR_FIELD_LABELS, FILE_FIELD, ORDER_FIELD_LABELS } from '@contract';
import type { DoorLine, OrderField, ProductType } from '@contract';
import { describingColumns } from '@/domain/doors/lines';
import { typeLabels } from '@/features/doors';
import { columnsOf } from '@/shared/sheets/columnsOf';
import { factoryTimeZone } from '@/shared/text/dates';
import { withWorker } from '@/spreadsheets/worker/with-worker';

// The cutting sheet and the sales file of an order whose doors were typed.

export type Paper = 'order_file' | 'sales_file';

type Details = Partial<Record<OrderField, string | null>>;

/** Neither has the amount, which can change without them. */
const FACTS: Record<Paper, OrderField[]> = {
  order_file: ['customer', 'ordered_by', 'due_date', 'remarks'],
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
  return new File([await withWorker((run) => run('writeTable', table))], `${label}.xlsx`);
}
