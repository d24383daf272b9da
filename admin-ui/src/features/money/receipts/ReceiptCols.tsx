import { Box, Typography } from '@mui/material';
import { groupedYuan } from '@contract';
import type { CustomerReceipt } from '@contract';
import { CustomerLink } from '@/domain/customers/CustomerLink';
import { OrderLink } from '@/domain/orders/cells';
import { ActionsCol, Col } from '@/shared/list/Col';
import { formatDay } from '@/shared/text/dates';
import { describeDeed, displayName } from '@/shared/text/describe';
import { Badge } from '@/shared/ui/badges';
import { SlipLink } from '../entries';
import { ReverseButton, useMayRecord } from '../moneyButtons';

const ReceiptCol = Col<CustomerReceipt>;

const amountOf = ({ amount, label, reversed }: CustomerReceipt) => (
  <span>
    {amount.startsWith('-') && <Badge label={label} tone="waiting" />}{' '}
    <strong style={reversed ? { textDecoration: 'line-through' } : undefined}>
      {groupedYuan(amount)}
    </strong>
  </span>
);

/** A transfer keeps to one line, as at the bank, until its orders are asked for. */
function ordersOf({ order, allocations }: CustomerReceipt) {
  if (order?.deleted) return `${order.order_number}（已删除）`;
  if (order) return <OrderLink order={{ ...order, id: order.order_id }} tab="money" />;
  if (allocations.length === 0) return '未分配';
  return (
    <details>
      <Box component="summary" sx={{ cursor: 'pointer' }}>
        分给 {allocations.length} 个订单
      </Box>
      {allocations.map((share) => (
        <div key={share.order_id}>
          <OrderLink order={{ ...share, id: share.order_id }} tab="money" />{' '}
          {groupedYuan(share.amount)}
        </div>
      ))}
    </details>
  );
}

const notesOf = (receipt: CustomerReceipt) =>
  !receipt.notes && !receipt.slip && !receipt.reversal ? (
    '-'
  ) : (
    <>
      {receipt.notes} <SlipLink {...receipt} />
      {receipt.reversal && (
        <Typography variant="body2" color="textSecondary">
          已红冲：{receipt.reversal.reason}（
          {describeDeed(receipt.reversal.user, receipt.reversal.created_at)}）
        </Typography>
      )}
    </>
  );

/** The columns of 收款流水, and of one customer's receipts. */
export const ReceiptCols = ({ namesCustomer = false }: { namesCustomer?: boolean }) => (
  <>
    <ReceiptCol
      label="日期"
      card={namesCustomer ? 'lead' : 'title'}
      render={({ paid_on }) => formatDay(paid_on)}
    />
    {namesCustomer && (
      <ReceiptCol
        label="客户"
        card="title"
        wrapAt={120}
        render={({ customer_id, customer }) => <CustomerLink id={customer_id} name={customer} />}
      />
    )}
    <ReceiptCol label="金额" card="badge" align="right" render={amountOf} />
    <ReceiptCol source="account" label="账户" wrapAt={90} />
    <ReceiptCol label="订单" render={ordersOf} />
    <ReceiptCol label="备注" wrapAt={100} render={notesOf} />
    <ReceiptCol label="登记人" card="hidden" render={({ user }) => displayName(user)} />
    {useMayRecord() && (
      <ActionsCol<CustomerReceipt>
        card="aside"
        render={(receipt) =>
          !receipt.reversed && <ReverseButton payment={receipt} whose={receipt.customer} />
        }
      />
    )}
  </>
);
