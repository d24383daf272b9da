/** Each person, customer and order that the file names, as it stands after the import. */
import { useMemo } from 'react';
import { fenOf, foldText, groupedYuan } from '@contract';
import type { ImportResult, ImportRow, ImportSummary } from '@contract';
import { OrderLink } from '@/domain/orders/cells';
import { Col } from '@/shared/list/Col';
import { Badge } from '@/shared/ui/badges';
import { PagedRows } from './PagedRows';
import type { Preview } from './useWorkbook';

interface Props {
  preview: Preview;
  result?: ImportResult;
}

const stateColumn = (isDone: boolean) => (
  <Col<{ is_new: boolean }>
    label="状态"
    card="badge"
    render={({ is_new }) => {
      if (!is_new) return <Badge label="已有" tone="neutral" />;
      return isDone ? (
        <Badge label="已导入" tone="success" />
      ) : (
        <Badge label="待导入" tone="active" />
      );
    }}
  />
);

const nameOf = (person: { username: string; full_name: string } | null) =>
  person ? person.full_name || person.username : '-';
const yuan = (amount: string | null) => (amount === null ? '-' : groupedYuan(amount));
const unlessZero = (amount: string) => (fenOf(amount) ? yuan(amount) : '-');

const UserCol = Col<ImportSummary['users'][number]>;

export const UserTable = ({ preview: { summary, input }, result }: Props) => (
  <PagedRows label="员工预览" rows={summary.users}>
    <UserCol label="姓名" card="title" render={nameOf} />
    {stateColumn(Boolean(result))}
    <UserCol label="用户名" source="username" />
    <UserCol label="角色" wrapAt={100} render={(user) => user.role_display_names.join('、')} />
    <UserCol label="部门" render={({ row }) => input.users?.[row]?.department || '-'} />
    <UserCol label="电话" render={({ row }) => input.users?.[row]?.phone || '-'} />
  </PagedRows>
);

const CustomerCol = Col<ImportSummary['customers'][number]>;

export function CustomerTable({ preview: { summary, input }, result }: Props) {
  const contactAt = (row: number | null) => input.customers?.[row ?? -1]?.contact || '-';
  return (
    <PagedRows label="客户预览" rows={summary.customers}>
      <CustomerCol label="客户" card="title" source="name" wrapAt={120} />
      {stateColumn(Boolean(result))}
      <CustomerCol label="联系人" wrapAt={100} render={({ row }) => contactAt(row)} />
      <CustomerCol label="销售员" render={({ salesman }) => nameOf(salesman)} />
      <CustomerCol label="期初欠款" align="right" render={(row) => yuan(row.opening_balance)} />
      <CustomerCol
        label="订单未收"
        align="right"
        render={(row) => unlessZero(row.imported_unpaid)}
      />
      <CustomerCol label="导入后余额" align="right" render={({ balance }) => yuan(balance)} />
    </PagedRows>
  );
}

type OrderRow = ImportSummary['orders'][number] & { lines: ImportRow[] };
const OrderCol = Col<OrderRow>;

const describeLine = (line: ImportRow) =>
  `${line.product_type_name} ${line.quantity} / ${line.inbound_quantity ?? 0} / ${line.outbound_quantity ?? 0}`;

export function OrderTable({ preview, result }: Props) {
  const rows = useMemo(() => {
    const lines = new Map<string, ImportRow[]>();
    for (const row of preview.input.rows ?? []) {
      const key = foldText(row.legacy_number);
      lines.set(key, [...(lines.get(key) ?? []), row]);
    }
    return preview.summary.orders.map((order) => ({
      ...order,
      lines: lines.get(foldText(order.legacy_number)) ?? [],
    }));
  }, [preview]);
  const { created, skipped } = result ?? preview;
  const stored = new Map([...created, ...skipped].map((one) => [foldText(one.legacy_number), one]));
  const linkTo = ({ legacy_number }: OrderRow) => {
    const order = stored.get(foldText(legacy_number));
    return order ? <OrderLink order={order} /> : '-';
  };
  const doorsOf = ({ door_count, needs_recount }: OrderRow) =>
    door_count ? (
      <>
        {door_count} 樘 {needs_recount && <Badge label="需盘点" tone="waiting" />}
      </>
    ) : (
      '-'
    );
  return (
    <PagedRows label="订单预览" rows={rows}>
      <OrderCol label="原订单号" card="title" source="legacy_number" wrapAt={90} />
      {stateColumn(Boolean(result))}
      {stored.size > 0 && <OrderCol label="订单号" render={linkTo} />}
      <OrderCol label="项目名称" source="project_name" wrapAt={90} />
      <OrderCol label="客户" source="customer" wrapAt={70} />
      <OrderCol label="跟单员" render={({ owner }) => nameOf(owner)} />
      <OrderCol
        label="交货日期"
        render={({ lines }) => lines.find(({ due_date }) => due_date)?.due_date ?? '-'}
      />
      <OrderCol
        label="数量 / 入库 / 出库"
        render={({ lines }) =>
          lines.length === 0
            ? '-'
            : lines.map((line, at) => <div key={at}>{describeLine(line)}</div>)
        }
      />
      <OrderCol label="门窗明细" render={doorsOf} />
      <OrderCol label="合同金额" align="right" render={({ amount }) => yuan(amount)} />
      <OrderCol label="已收款" align="right" render={({ paid }) => unlessZero(paid)} />
    </PagedRows>
  );
}
