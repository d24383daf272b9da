import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Alert, Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { isLocalAddress } from '@contract';
import type { Order } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { PATHS } from '@/shared/paths';
import { formatDateTime } from '@/shared/text/dates';
import { displayName } from '@/shared/text/describe';
import { PageHeader } from '@/shared/ui/PageHeader';
import { QrCode } from './QrCode';
import './paper.css';

/** A4, with a foot on every page so that loose sheets can be put back together. */
const pageRule = (name: string, printed: string) => `@page {
  size: A4;
  margin: 14mm 14mm 18mm;
  font: 8pt sans-serif;
  @top-center { content: ''; }
  @bottom-left { content: '${CSS.escape(name)}'; }
  @bottom-center { content: '第 ' counter(page) ' 页，共 ' counter(pages) ' 页'; }
  @bottom-right { content: '${CSS.escape(printed)}'; }
}`;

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

/** A sheet of paper on screen, under a bar that is left off the print. */
export function PrintPage({ title, order, reference = '', caution, children }: Props) {
  const user = useCurrentUser();
  const { company_name, public_url } = user.site;
  const orderPage = PATHS.order(order.id);
  const address = new URL(orderPage, public_url ?? location.origin);
  const name = `${order.order_number} ${reference}`.trim();

  return (
    <Box sx={{ maxWidth: '210mm', mx: 'auto' }}>
      <style>{pageRule(name, `${displayName(user)} 打印于 ${formatDateTime(new Date())}`)}</style>
      <Box sx={{ displayPrint: 'none' }}>
        <PageHeader
          title={`${title} ${name}`}
          back={{ to: orderPage, label: '返回订单详情' }}
          actions={
            <Button variant="contained" startIcon={<PrintOutlined />} onClick={() => print()}>
              打印
            </Button>
          }
        />
        {isLocalAddress(address.origin) && (
          <Alert severity="info" role="note" sx={{ mb: 2 }}>
            二维码指向 {address.host}，手机扫码打不开。请用厂内网络地址打开本页再打印。
          </Alert>
        )}
      </Box>
      <article className="paper" aria-label={title}>
        <header>
          <hgroup>
            {company_name && <p>{company_name}</p>}
            <h2>{title}</h2>
          </hgroup>
          <figure>
            <QrCode text={address.href} label="订单二维码" />
            <figcaption>员工扫码查看订单</figcaption>
          </figure>
        </header>
        {caution && <p className="warning">{caution.reason}</p>}
        {caution && <Stamp words={caution.stamp} />}
        {children}
      </article>
    </Box>
  );
}
