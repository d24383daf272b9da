import { Alert, Stack, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { ORDER_FIELD_LABELS, ORDER_TYPE_LABELS, ORDER_TYPES, sumBy } from '@contract';
import type { Order, OrderField } from '@contract';
import { hasStatus } from '@/shared/api/errors';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { DayInput } from '@/shared/form/DayInput';
import { FieldRow } from '@/shared/form/FieldRow';
import { FileInput } from '@/shared/form/FileInput';
import { LineInput, NotesInput, RadioInput } from '@/shared/form/inputs';
import { countOf } from '@/shared/form/QuantityField';
import { withUnit } from '@/shared/text/describe';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { Section } from '@/shared/ui/Section';
import type { OrderValues } from './orderValues';
import { ProductLinesInput } from './ProductLinesInput';

const ORDER_TYPE_CHOICES = ORDER_TYPES.map((id) => ({ id, name: ORDER_TYPE_LABELS[id] }));

interface Props {
  /** The order being changed. It keeps its files and its retired product types. */
  existing?: Order;
}

function ProductsSection({ existing }: Props) {
  const query = useVerbQuery('getProductTypes', undefined);
  const lines = useWatch<OrderValues, 'order_items'>({ name: 'order_items' });
  const own = existing?.order_items.map((item) => item.product_type) ?? [];
  const types = query.data?.concat(
    own.filter(({ id }) => !query.data.some((type) => type.id === id)),
  );
  const total = sumBy(lines, (line) => countOf(line.quantity));
  return (
    <Section
      title="产品类型和数量"
      aside={<Typography color="textSecondary">合计 {withUnit(total)}</Typography>}
    >
      {query.isPending && <Loading />}
      {!types && (
        <LoadFailure
          query={query}
          whatFailed="获取产品类型失败"
          advice={hasStatus(query.error, 500) && '请刷新页面，或请管理员执行数据初始化'}
        />
      )}
      {types?.length === 0 && <Alert severity="error">未找到产品类型数据，请联系管理员</Alert>}
      <ProductLinesInput types={types ?? []} />
    </Section>
  );
}

function FilesSection({ existing }: Props) {
  const isCustomer = useWatch<OrderValues>({ name: 'order_type' }) === 'customer';
  const kept = (name?: string | null) => (name ? `不选择则沿用：${name}` : undefined);
  const noSalesFile = existing?.sales_file
    ? '工程订单无需销售单，原销售单将转入历史记录'
    : '工程订单无需销售单';
  return (
    <Section title="文件">
      <FieldRow>
        <FileInput
          source="order_file"
          required={!existing}
          hint={kept(existing?.order_file_name)}
        />
        <FileInput
          source="sales_file"
          required={isCustomer && !existing?.sales_file && !existing?.imported}
          disabled={!isCustomer}
          hint={isCustomer ? kept(existing?.sales_file_name) : noSalesFile}
        />
      </FieldRow>
    </Section>
  );
}

const labelled = (source: OrderField) => ({ source, label: ORDER_FIELD_LABELS[source] });

const DeliverySection = () => (
  <Section title="交货信息（选填）">
    <Stack spacing={2} sx={{ pt: 0.5 }}>
      <FieldRow>
        <DayInput {...labelled('due_date')} />
        <LineInput {...labelled('customer')} />
        <LineInput {...labelled('contact')} placeholder="姓名和电话" />
      </FieldRow>
      <LineInput {...labelled('delivery_address')} />
      <NotesInput {...labelled('remarks')} />
    </Stack>
  </Section>
);

/** The inputs that creating, resubmitting and amending an order share. */
export const OrderInputs = ({ existing }: Props) => (
  <>
    <Section title="基本信息">
      <Stack spacing={1.5} sx={{ pt: 0.5 }}>
        <FieldRow>
          <LineInput source="project_name" label="项目名称" isRequired />
          <LineInput source="ordered_by" label="下单人" isRequired />
        </FieldRow>
        <RadioInput source="order_type" label="订单类型" choices={ORDER_TYPE_CHOICES} />
      </Stack>
    </Section>
    <ProductsSection existing={existing} />
    <FilesSection existing={existing} />
    <DeliverySection />
  </>
);
