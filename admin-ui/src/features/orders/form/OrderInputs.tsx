import { Alert, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import type { KeyboardEvent } from 'react';
import { useWatch } from 'react-hook-form';
import {
  can,
  countDoors,
  ORDER_FIELD_LABELS,
  ORDER_TYPE_LABELS,
  ORDER_TYPES,
  sumBy,
  unitOfSum,
} from '@contract';
import type { Order, OrderField, ProductType } from '@contract';
import { withUnit } from '@/domain/orders/describe';
import { FileInput } from '@/domain/orders/FileInput';
import { countOf } from '@/domain/orders/QuantityField';
import { CustomerHints, CustomerNameInput } from '@/features/customers';
import { MoneyInput } from '@/features/money';
import { useCurrentUser } from '@/shared/api/currentUser';
import { hasStatus } from '@/shared/api/errors';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { DayInput } from '@/shared/form/DayInput';
import { FieldRow } from '@/shared/form/FieldRow';
import { LineInput, NotesInput, RadioInput } from '@/shared/form/inputs';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { Section } from '@/shared/ui/Section';
import type { Paper } from './order-papers';
import { writesPaper } from './orderValues';
import type { OrderValues, TypedLine } from './orderValues';
import { ProductLinesInput } from './ProductLinesInput';
import { ProposedName } from './proposed-name';
import { ScheduleInput } from './ScheduleInput';
import { ScheduleKeeper } from './ScheduleKeeper';
import { WritePapersInput } from './WritePapersInput';

const ORDER_TYPE_CHOICES = ORDER_TYPES.map((id) => ({ id, name: ORDER_TYPE_LABELS[id] }));

interface Props {
  /** The order being changed. It keeps its files and its retired product types. */
  existing?: Order;
}

/**
 * Offers the active types and the order's own. A type that is retired while the form is open stays
 * as long as it is ticked.
 */
function useOfferedTypes(
  active: ProductType[] | undefined,
  own: ProductType[],
  lines: TypedLine[],
) {
  const [seen, setSeen] = useState<ProductType[]>([]);
  if (!active) return undefined;
  const without = (types: ProductType[], others: ProductType[]) =>
    types.filter(({ id }) => !others.some((other) => other.id === id));
  const unseen = without(active, seen);
  if (unseen.length > 0) setSeen([...seen, ...unseen]);
  const retired = without(seen, [...active, ...own])
    .filter(({ name }) => lines.some((line) => line.product_type_name === name))
    .map((type) => ({ ...type, is_active: false }));
  return [...active, ...without(own, active), ...retired];
}

function ProductsSection({ existing }: Props) {
  const query = useVerbQuery('getProductTypes', undefined);
  const lines = useWatch<OrderValues, 'order_items'>({ name: 'order_items' });
  const own = existing?.order_items.map((item) => item.product_type) ?? [];
  const types = useOfferedTypes(query.data, own, lines);
  const doors = useWatch<OrderValues, 'doors'>({ name: 'doors' });
  const doorCount = doors ? countDoors(doors) : existing?.door_count;
  const total = doorCount
    ? withUnit(doorCount)
    : `${sumBy(lines, (line) => countOf(line.quantity))} ${unitOfSum(lines.length)}`;
  return (
    <Section
      title="产品类型和数量"
      aside={<Typography color="textSecondary">合计 {total}</Typography>}
    >
      {!types && (
        <NotLoaded
          query={query}
          whatFailed="获取产品类型失败"
          advice={hasStatus(query.error, 500) && '请刷新页面，或请管理员执行数据初始化'}
        />
      )}
      {types?.length === 0 && <Alert severity="error">未找到产品类型数据，请联系管理员</Alert>}
      <ProductLinesInput types={doorCount ? [] : (types ?? [])} />
      <ScheduleInput existing={existing} types={types ?? []} />
      {existing && <ScheduleKeeper order={existing} />}
    </Section>
  );
}

function FilesSection({ existing }: Props) {
  const isCustomer = useWatch<OrderValues>({ name: 'order_type' }) === 'customer';
  const [doors, papers] = useWatch<OrderValues, ['doors', 'papers']>({ name: ['doors', 'papers'] });
  const isWritten = (paper: Paper) => writesPaper({ doors, papers }, paper);
  const unlessChosen = (paper: Paper) => {
    const name = existing?.[`${paper}_name`];
    if (isWritten(paper)) return `不选择则按门窗明细生成${name ? `，替换 ${name}` : ''}`;
    return name ? `不选择则沿用：${name}` : undefined;
  };
  const noSalesFile = existing?.sales_file_name
    ? '工程订单无需销售单，原销售单将转入历史记录'
    : '工程订单无需销售单';
  return (
    <Section title="文件">
      <WritePapersInput existing={existing} />
      <FieldRow>
        <FileInput
          source="order_file"
          required={!existing && !isWritten('order_file')}
          hint={unlessChosen('order_file')}
        />
        <FileInput
          source="sales_file"
          required={
            isCustomer &&
            !isWritten('sales_file') &&
            !existing?.sales_file_name &&
            !existing?.imported
          }
          disabled={!isCustomer}
          hint={isCustomer ? unlessChosen('sales_file') : noSalesFile}
        />
      </FieldRow>
    </Section>
  );
}

const NewAmountInput = () =>
  can(useCurrentUser(), 'money.view') && <MoneyInput source="amount" label="合同金额（选填）" />;

const labelled = (source: OrderField) => ({ source, label: ORDER_FIELD_LABELS[source] });

const DeliverySection = () => (
  <Section title="交货信息（选填）">
    <Stack spacing={2} sx={{ pt: 0.5 }}>
      <FieldRow>
        <DayInput {...labelled('due_date')} />
        <LineInput {...labelled('contact')} placeholder="姓名和电话" />
      </FieldRow>
      <LineInput {...labelled('delivery_address')} />
      <NotesInput {...labelled('remarks')} />
    </Stack>
  </Section>
);

/** People press Enter to finish a field, and an order is too long a form to be sent by that. */
function ignoreEnter(event: KeyboardEvent) {
  const isField = event.target instanceof HTMLInputElement && event.target.type !== 'file';
  if (event.key === 'Enter' && isField) event.preventDefault();
}

/** The inputs that creating, resubmitting and amending an order share. */
export const OrderInputs = ({ existing }: Props) => (
  <Stack spacing={2} onKeyDown={ignoreEnter}>
    <Section title="基本信息">
      <Stack spacing={1.5} sx={{ pt: 0.5 }}>
        <FieldRow>
          <CustomerNameInput />
          <LineInput source="project_name" label="项目名称" isRequired />
        </FieldRow>
        {!existing && <ProposedName />}
        <CustomerHints />
        <FieldRow>
          <LineInput source="ordered_by" label="下单人" isRequired />
          <RadioInput source="order_type" label="订单类型" choices={ORDER_TYPE_CHOICES} />
          {!existing && <NewAmountInput />}
        </FieldRow>
      </Stack>
    </Section>
    <ProductsSection existing={existing} />
    <FilesSection existing={existing} />
    <DeliverySection />
  </Stack>
);
