import { ORDER_TYPE_LABELS } from '@contract';
import type { Order } from '@contract';
import { FileRow } from '@/shared/preview/FileRow';
import { Facts } from '@/shared/ui/Facts';
import { mayBeOutdated, RequestNotice, SheetNotice } from './changeNotices';
import { describeLines, withUnit } from './describe';
import { DueDate } from './DueDate';
import { HoldNotice } from './HoldNotice';
import { captionOf, isWithheld, orderFile } from './storedFiles';
import type { OrderFileField } from './storedFiles';
import { WithheldSalesFile } from './WithheldSalesFile';

interface Props {
  order: Order;
  files?: OrderFileField[];
  /** The file whose preview starts open. */
  opened?: OrderFileField;
}

/** What someone deciding on an order needs in front of them, with the files that matter. */
export const OrderSummary = ({ order, files = [], opened }: Props) => (
  <>
    <HoldNotice hold={order.hold} />
    <RequestNotice order={order} />
    <Facts
      inline
      facts={{
        客户: order.customer || false,
        下单人: `${order.ordered_by} · ${ORDER_TYPE_LABELS[order.order_type]}`,
        产品:
          describeLines(order.order_items) +
          (order.door_count ? `，共 ${withUnit(order.door_count)}` : ''),
        交货日期: order.due_date !== null && <DueDate order={order} />,
        订单备注: order.remarks || false,
        技术审核意见: order.technical_review_notes || false,
        生产备注: order.production_notes || false,
      }}
    />
    {mayBeOutdated(order, files) && <SheetNotice order={order} />}
    {files.map((field) => {
      if (isWithheld(order, field)) return <WithheldSalesFile key={field} field={field} />;
      const file = orderFile(order, field);
      return (
        file && (
          <FileRow
            key={field}
            file={file}
            caption={captionOf(order, field)}
            startsOpen={field === opened}
          />
        )
      );
    })}
  </>
);
