import { ORDER_TYPE_LABELS, customerKey, wasHandedOver } from '@contract';
import type { Order } from '@contract';
import { headlineCount, withUnit } from '@/domain/orders/describe';
import { useRecord } from '@/shared/records/RecordButton';
import { formatDateTime, formatDay } from '@/shared/text/dates';
import { describePerson } from '@/shared/text/describe';
import { Facts } from '@/shared/ui/Facts';
import { Section } from '@/shared/ui/Section';

export function BasicInfo() {
  const order = useRecord<Order>();
  return (
    <Section title="基本信息">
      <Facts
        facts={{
          项目名称: order.project_name,
          订单类型: ORDER_TYPE_LABELS[order.order_type],
          下单人: order.ordered_by,
          总数量: withUnit(headlineCount(order)),
          创建人: describePerson(order.user),
          跟单员: wasHandedOver(order) && describePerson(order.owner),
          创建时间: formatDateTime(order.created_at),
          更新时间: formatDateTime(order.updated_at),
          交货日期: order.due_date !== null && formatDay(order.due_date),
          录入时的客户名:
            customerKey(order.customer_as_typed) !== customerKey(order.customer) &&
            order.customer_as_typed,
          联系人: order.contact || false,
          送货地址: order.delivery_address || false,
        }}
      />
      {order.remarks && <Facts inline facts={{ 备注: order.remarks }} />}
    </Section>
  );
}
