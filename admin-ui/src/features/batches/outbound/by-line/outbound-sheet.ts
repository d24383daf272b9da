import { FILE_FIELD, UNIT } from '@contract';
import type { Order } from '@contract';
import { byBuilding, describingColumns, totalOf } from '@/domain/doors/lines';
import type { CountedLine } from '@/domain/doors/lines';
import { columnsOf } from '@/shared/sheets/columnsOf';
import { factoryTimeZone } from '@/shared/text/dates';
import type { TableContent } from '@/spreadsheets';
import { withWorker } from '@/spreadsheets/worker/with-worker';

const { label: TITLE } = FILE_FIELD.outbound_file;

function tableOf(order: Order, lines: CountedLine[]): TableContent {
  const texts = describingColumns(lines);
  const types = order.order_items
    .map((item) => item.product_type)
    .filter(({ name }) => totalOf(lines, name) > 0);
  const buildings = byBuilding(lines);
  const total = (label: string, of: CountedLine[]) => [
    ...texts.map((_, index) => (index === 0 ? label : '')),
    ...types.map(({ name }) => totalOf(of, name)),
  ];
  const facts = {
    订单号: order.order_number,
    客户: order.customer,
    送货地址: order.delivery_address,
    联系人: order.contact,
  };
  return {
    sheetName: TITLE,
    title: `${order.project_name} ${TITLE}`,
    note: Object.entries(facts)
      .flatMap(([label, text]) => (text ? `${label}：${text}` : []))
      .join('\n'),
    columns: [
      ...columnsOf('text', ...texts.map(([header]) => header)),
      ...columnsOf('number', ...types.map(({ display_name }) => `${display_name}（${UNIT}）`)),
    ],
    rows: buildings
      .flatMap((building) => building.lines)
      .map(({ door, counts }) => [
        ...texts.map(([, read]) => read(door)),
        ...types.map(({ name }) => counts.get(name)),
      ]),
    totals: [
      ...(buildings.length > 1 ? buildings.map((one) => total(`${one.name} 小计`, one.lines)) : []),
      total('合计', lines),
    ],
  };
}

/** The 出库单 of the chosen lines, as a workbook to attach. */
export async function outboundSheet(order: Order, lines: CountedLine[]): Promise<File> {
  const table = { ...tableOf(order, lines), timeZone: factoryTimeZone() };
  const bytes = await withWorker((run) => run('writeTable', table));
  return new File([bytes], `${TITLE}-${order.order_number}.xlsx`);
}
