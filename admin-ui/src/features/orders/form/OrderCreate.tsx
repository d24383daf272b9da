import { Alert, Box, Stack } from '@mui/material';
import { CreateBase } from 'react-admin';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { customerKey, descriptionOf, FILE_MESSAGES, ORDER_FIELD_LABELS } from '@contract';
import type { Door, DoorLine, Order } from '@contract';
import { hasSchedule, useDoors } from '@/domain/doors/useDoors';
import { OrderUnavailable } from '@/domain/orders/OrderUnavailable';
import { ORDER_SNAPSHOT, useOrder } from '@/domain/orders/useOrder';
import { PATHS } from '@/domain/pages/paths';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useSaveCommand } from '@/shared/api/useCommand';
import { CommandForm } from '@/shared/form/CommandForm';
import { SubmitBar } from '@/shared/form/SubmitBar';
import { displayName } from '@/shared/text/describe';
import { PageHeader } from '@/shared/ui/PageHeader';
import { OrderInputs } from './OrderInputs';
import { BLANK_ORDER, checkOrder, dueDateDoubt, valuesOf } from './orderValues';
import type { OrderValues } from './orderValues';
import { proposedName, wasProposed } from './proposed-name';

const check = (values: OrderValues) =>
  checkOrder(values, {
    order_file: FILE_MESSAGES.orderFileMissing,
    sales_file: FILE_MESSAGES.salesFileMissing,
  });

function copyOfDoors({ order_items }: Order, doors: Door[]): DoorLine[] {
  const isActive = (name: string) =>
    order_items.some(({ product_type }) => product_type.name === name && product_type.is_active);
  return doors
    .map((door) => ({
      ...descriptionOf(door),
      quantity: door.quantity,
      product_type_names: door.product_type_names.filter(isActive),
    }))
    .filter((line) => line.product_type_names.length > 0);
}

/** An old due date or cutting sheet would look right and be wrong, so neither is copied. */
const copyOf = (order: Order, doors: Door[] | undefined) => ({
  ...valuesOf({
    ...order,
    order_items: order.order_items.filter((item) => item.product_type.is_active),
  }),
  doors: doors ? copyOfDoors(order, doors) : null,
  due_date: '',
  ...(wasProposed(order.project_name, order.customer) && {
    project_name: proposedName(order.customer),
  }),
  // These details are replaced if the user chooses another customer.
  filled: order.customer
    ? { id: order.customer_id, contact: order.contact, delivery_address: order.delivery_address }
    : undefined,
});

/** A customer's name that was typed, and not chosen, brings no details to replace the copied ones. */
function copiedDetailsDoubt(original: Order, values: OrderValues) {
  if (!original.customer || customerKey(values.customer || '') === customerKey(original.customer)) {
    return undefined;
  }
  const kept = (['contact', 'delivery_address'] as const)
    .filter((field) => original[field] && values[field] === original[field])
    .map((field) => `${ORDER_FIELD_LABELS[field]}“${original[field]}”`);
  if (kept.length === 0) return undefined;
  return `客户已不是${original.customer}，但${kept.join('和')}还是原订单的，请确认没有填错。`;
}

function CopyNotice({ original }: { original: Order }) {
  const retired = original.order_items
    .filter((item) => !item.product_type.is_active)
    .map((item) => item.product_type.display_name);
  return (
    <Alert severity="info" role="note">
      已复制订单 {original.order_number} 的内容。请核对数量，重新选择文件和交货日期。
      {retired.length > 0 && `${retired.join('、')}已停用，未复制。`}
    </Alert>
  );
}

function NewOrder({ original, doors }: { original?: Order; doors?: Door[] }) {
  const navigate = useNavigate();
  const blank = { ...BLANK_ORDER, ordered_by: displayName(useCurrentUser()) };
  const command = useSaveCommand<Order>({
    success: '订单创建成功！',
    failure: '创建订单失败，请重试',
    onSuccess: (order) => void navigate(PATHS.order(order.id)),
  });

  return (
    <Box sx={{ maxWidth: 860 }}>
      <PageHeader
        title="创建订单"
        subtitle="提交后，订单进入技术审核。"
        back={{ to: PATHS.orders, label: '返回订单列表' }}
      />
      <CommandForm<OrderValues, object>
        command={command}
        defaultValues={original ? copyOf(original, doors) : blank}
        check={check}
        doubt={(values) =>
          [dueDateDoubt()(values), original && copiedDetailsDoubt(original, values)].join('')
        }
      >
        <Stack spacing={2}>
          {original && <CopyNotice original={original} />}
          <OrderInputs />
          <SubmitBar command={command} submitLabel="提交订单" />
        </Stack>
      </CommandForm>
    </Box>
  );
}

function CopiedWithDoors({ original }: { original: Order }) {
  const query = useDoors(original);
  if (query.data || !hasSchedule(original))
    return <NewOrder original={original} doors={query.data} />;
  return <OrderUnavailable query={query} gone="要复制的订单不存在" failed="获取门窗明细失败" />;
}

function CopiedOrder({ id }: { id: number }) {
  const query = useOrder(id, ORDER_SNAPSHOT);
  if (query.data) return <CopiedWithDoors original={query.data} />;
  return <OrderUnavailable query={query} gone="要复制的订单不存在" failed="获取订单详情失败" />;
}

/** `?copy=12` starts from order 12. */
export default function OrderCreate() {
  const copy = useSearchParams()[0].get('copy');
  return (
    <CreateBase>{copy ? <CopiedOrder key={copy} id={Number(copy)} /> : <NewOrder />}</CreateBase>
  );
}
