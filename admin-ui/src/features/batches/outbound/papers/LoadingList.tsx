import { sumBy } from '@contract';
import type { OutboundBatch } from '@contract';
import { describeLines } from '@/domain/orders/describe';
import { Paper } from '@/domain/print/Paper';
import type { Caution } from '@/domain/print/Paper';
import { EndingRow, SheetFacts, SheetNotes, Signatures } from '@/domain/print/sheetParts';
import { cautionFor } from './caution';

/** Adds up each product type apart, since a frame and a leaf are not two doors. */
function describeLoad(batches: OutboundBatch[]): string {
  const items = batches.flatMap((batch) => batch.batch_items);
  const types = new Map(items.map(({ product_type }) => [product_type.id, product_type]));
  return describeLines(
    [...types.values()].map((product_type) => ({
      product_type,
      quantity: sumBy(items, (item) =>
        item.product_type.id === product_type.id ? item.quantity : 0,
      ),
    })),
  );
}

function cautionForAll(stopped: number, all: number): Caution | undefined {
  if (stopped === 0) return undefined;
  return stopped === all
    ? { stamp: '不得发货', reason: '本单的批次都不得发货，原因见各行' }
    : { stamp: `有 ${stopped} 批不得发货`, reason: `本单有 ${stopped} 批不得发货，已在该行标明` };
}

function Stop({ batch, number }: { batch: OutboundBatch; number: number }) {
  const { order } = batch;
  const caution = cautionFor(batch);
  return (
    <tr>
      <td className="number">{number}</td>
      <td className="words">
        <strong>{order.customer || order.project_name}</strong>
        {order.customer && <small>{order.project_name}</small>}
        <small>
          {order.order_number} {batch.batch_number}
        </small>
      </td>
      <td className="words">
        {batch.delivery_address}
        <small>{batch.contact}</small>
        {batch.notes && <small>备注：{batch.notes}</small>}
      </td>
      <td className="goods">
        {batch.batch_items.map((item) => describeLines([item])).join('\n')}
        {batch.returned_quantity > 0 && <small>已退货：{describeLines(batch.returns)}</small>}
        {caution && <p className="warning">{caution.stamp}</p>}
      </td>
      <td className="number" />
    </tr>
  );
}

/** The driver's list of one vehicle's batches. Like a delivery note, it leaves the factory. */
export function LoadingList({ batches }: { batches: OutboundBatch[] }) {
  const vehicle = batches[0]?.vehicle ?? '';
  const cleared = batches.filter((batch) => !cautionFor(batch));
  const caution = cautionForAll(batches.length - cleared.length, batches.length);
  return (
    <Paper title="装车单" name={`装车单 ${vehicle}`.trim()} caution={caution} showsContact>
      <SheetFacts facts={{ 车辆: vehicle, 送货单: `${batches.length} 份` }} />
      <table className="stops">
        <thead>
          <tr>
            <th className="number">序号</th>
            <th>客户和订单</th>
            <th>送货地址和联系人</th>
            <th>产品</th>
            <th className="number">已装</th>
          </tr>
        </thead>
        <tbody>
          {batches.map((batch, index) => (
            <Stop key={batch.id} batch={batch} number={index + 1} />
          ))}
          <EndingRow columns={5}>
            <SheetNotes
              notes={{
                合计: describeLoad(batches),
                其中可发货: caution ? describeLoad(cleared) : null,
              }}
            />
            <Signatures signers={['仓库发货', '送货司机']} />
          </EndingRow>
        </tbody>
      </table>
    </Paper>
  );
}
