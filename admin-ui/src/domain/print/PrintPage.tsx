import { Alert, Box } from '@mui/material';
import type { ReactNode } from 'react';
import { isLocalAddress } from '@contract';
import type { Order } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { useCurrentUser } from '@/shared/api/currentUser';
import { PageHeader } from '@/shared/ui/PageHeader';
import { Paper, PrintButton } from './Paper';
import { QrCode } from './QrCode';

/** Why a sheet must not be acted on: a few words across every page, and a sentence at the top. */
export interface Caution {
  stamp: string;
  reason: string;
}

const Stamp = ({ words }: { words: string }) => (
  <svg className="stamp" viewBox="0 0 1000 140" aria-hidden>
    <text x="500" y="114" fontSize="118" textAnchor="middle">
      {words}
    </text>
  </svg>
);

interface Props {
  title: string;
  order: Order;
  /** Tells this sheet from others of the same order. */
  reference?: string;
  caution?: Caution;
  children: ReactNode;
}

/** An order's sheet on screen, under a bar that is left off the print. */
export function PrintPage({ title, order, reference = '', caution, children }: Props) {
  const { public_url } = useCurrentUser().site;
  const orderPage = PATHS.order(order.id);
  const address = new URL(orderPage, public_url ?? location.origin);
  const name = `${order.order_number} ${reference}`.trim();

  return (
    <Box sx={{ maxWidth: '210mm', mx: 'auto' }}>
      <Box sx={{ displayPrint: 'none' }}>
        <PageHeader
          title={`${title} ${name}`}
          back={{ to: orderPage, label: '返回订单详情' }}
          actions={<PrintButton />}
        />
        {isLocalAddress(address.origin) && (
          <Alert severity="info" role="note" sx={{ mb: 2 }}>
            二维码指向 {address.host}，手机扫码打不开。请用厂内网络地址打开本页再打印。
          </Alert>
        )}
      </Box>
      <Paper
        title={title}
        name={name}
        corner={
          <figure>
            <QrCode text={address.href} label="订单二维码" />
            <figcaption>员工扫码查看订单</figcaption>
          </figure>
        }
      >
        {caution && <p className="warning">{caution.reason}</p>}
        {caution && <Stamp words={caution.stamp} />}
        {children}
      </Paper>
    </Box>
  );
}
