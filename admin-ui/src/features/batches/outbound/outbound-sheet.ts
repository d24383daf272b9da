import { FILE_FIELD, UNIT } from '@contract';
import type { Order, OutboundBatchInput, ProductLine } from '@contract';
import { byBuilding, describingColumns, totalOf } from '@/domain/doors/lines';
import type { CountedLine } from '@/domain/doors/lines';
import type { Offer } from '@/domain/doors/offer';
import { chosenLines, picksOf } from '@/domain/doors/picks';
import { columnsOf } from '@/shared/sheets/columnsOf';
import { factoryTimeZone } from '@/shared/text/dates';
import type { TableContent } from '@/spreadsheets';
import { withWorker } from '@/spreadsheets/worker/with-worker';

const { label: TITLE } = FILE_FIELD.outbound_file;

type Body = Pick<TableContent, 'columns' | 'rows' | 'totals'>;

/** The fields of a batch's request that say what it holds. */
export type Shipped = Pick<OutboundBatchInput, 'batch_items' | 'doors'>;

/** There is no total, since a frame and a leaf are not two doors. */
const byType = (order: Order, items: ProductLine[]): Body => ({
  columns: [
    { header: '产品类型', type: 'text', width: 40 },
    { header: `出库数量（${UNIT}）`, type: 'number', width: 24 },
  ],
  rows: items.map(({ product_type_name: name, quantity }) => [
    order.order_items.find((item) => item.product_type.name === name)?.product_type.display_name,
    quantity,
  ]),
});

function byLine(order: Order, lines: CountedLine[]): Body {
  const texts = describingColumns(lines);
  const types = order.order_items
    .map((item) => item.product_type)
    .filter(({ name }) => totalOf(lines, name) > 0);
  const buildings = byBuilding(lines);
  const total = (label: string, of: CountedLine[]) => [
    ...texts.map((_, index) => (index === 0 ? label : '')),
    ...types.map(({ name }) => totalOf(of, name)),
  ];
  return {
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

/** Writes the 出库单 of a request as a workbook. `offer` describes the lines that the request names. */
export async function outboundSheet(order: Order, sent: Shipped, offer?: Offer): Promise<File> {
  const facts = {
    订单号: order.order_number,
    客户: order.customer,
    送货地址: order.delivery_address,
    联系人: order.contact,
  };
  const table = {
    sheetName: TITLE,
    title: `${order.project_name} ${TITLE}`,
    note: Object.entries(facts)
      .flatMap(([label, text]) => (text ? `${label}：${text}` : []))
      .join('\n'),
    timeZone: factoryTimeZone(),
    ...(sent.doors && offer
      ? byLine(order, chosenLines(picksOf(sent.doors), offer))
      : byType(order, sent.batch_items ?? [])),
  };
  const bytes = await withWorker((run) => run('writeTable', table));
  return new File([bytes], `${TITLE}-${order.order_number}.xlsx`);
}
