import { Box, Stack, Typography } from '@mui/material';
import { ORDER_TYPE_LABELS } from '@contract';
import type { Order } from '@contract';
import { describePerson, withUnit } from '../../../components/cells';
import { formatDateTime, formatDay } from '../../../components/dates';
import { Facts } from '../../../components/Facts';
import { Section } from '../../../components/Section';
import { StockBar } from '../../../workflows/stock/StockBar';

export const BasicInfo = ({ order }: { order: Order }) => (
  <Section title="基本信息">
    <Facts
      facts={{
        项目名称: order.project_name,
        订单类型: ORDER_TYPE_LABELS[order.order_type],
        下单人: order.ordered_by,
        总数量: withUnit(order.total_quantity),
        创建人: describePerson(order.user),
        创建时间: formatDateTime(order.created_at),
        更新时间: formatDateTime(order.updated_at),
        交货日期: order.due_date !== null && formatDay(order.due_date),
        客户: order.customer || false,
        联系人: order.contact || false,
        送货地址: order.delivery_address || false,
      }}
    />
    {order.remarks && <Facts inline facts={{ 备注: order.remarks }} />}
  </Section>
);

export function ProductDetails({ order }: { order: Order }) {
  const { order_items: items, total_quantity: total } = order;
  const hasStarted = order.production_started_at !== null || order.total_inbound_quantity > 0;
  const summary = `共 ${items.length} 种，合计 ${withUnit(total)}，平均每种 ${withUnit(Math.round(total / items.length))}`;
  return (
    <Section
      title="产品类型明细"
      aside={
        <Typography variant="body2" color="textSecondary">
          {summary}
        </Typography>
      }
    >
      {items.map((item) => (
        <Box
          key={item.id}
          sx={{
            display: 'grid',
            gridTemplateColumns: { xs: '1fr 1fr', sm: '180px 1fr 1fr' },
            gap: '4px 24px',
            pt: 1.5,
            borderTop: 1,
            borderColor: 'divider',
          }}
        >
          <Stack
            direction="row"
            spacing={1}
            sx={{ gridColumn: { xs: '1 / -1', sm: 'auto' }, justifyContent: 'space-between' }}
          >
            <span>{item.product_type.display_name}</span>
            <Box component="strong" sx={{ whiteSpace: 'nowrap' }}>
              {withUnit(item.quantity)}
            </Box>
          </Stack>
          {hasStarted && <StockBar item={item} direction="入库" label="已入库" />}
          {hasStarted && <StockBar item={item} direction="出库" label="已出库" />}
        </Box>
      ))}
    </Section>
  );
}

const PROCESS = [
  '下单员创建订单，上传下料单和销售单',
  '技术员技术审核，上传技术下料单',
  '管理员下单审核；任一审核被拒绝，创建人可修改后重新提交',
  '技术员上传生产面单',
  '生产管理员开始生产，分批入库',
  '下单员分批出库，财务或管理员审批',
  '全部出库后，下单员确认出库完成',
];

export const ProcessDescription = () => (
  <Section title="流程说明">
    <Box
      component="ol"
      sx={{ m: 0, pl: 2.5, fontSize: 13, lineHeight: 1.8, color: 'text.secondary' }}
    >
      {PROCESS.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </Box>
  </Section>
);
