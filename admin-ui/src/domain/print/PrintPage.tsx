import { Alert, Box } from '@mui/material';
import type { ComponentProps, ReactNode } from 'react';
import { isLocalAddress } from '@contract';
import type { Order, OrderTab } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { PageHeader } from '@/shared/ui/PageHeader';
import { siteAddress } from './letterhead';
import { Paper, PrintButton } from './Paper';
import type { Caution } from './Paper';
import { QrCode } from './QrCode';
import { useCompany } from './useCompany';

interface SheetProps {
  title: string;
  order: Pick<Order, 'id' | 'order_number'>;
  /** Tells this sheet from others of the same order. */
  reference?: string;
  /** The tab of the order's page that the sheet is printed from. */
  tab?: OrderTab;
  caution?: Caution;
  showsContact?: boolean;
  children: ReactNode;
}

const nameOf = ({ order, reference = '' }: SheetProps) =>
  `${order.order_number} ${reference}`.trim();

/** An order's sheet, with a code that opens the order. */
export function OrderPaper(props: SheetProps) {
  const { data: company } = useCompany();
  const code = company && (
    <figure>
      <QrCode text={siteAddress(company) + PATHS.order(props.order.id)} label="订单二维码" />
      <figcaption>员工扫码查看订单</figcaption>
    </figure>
  );
  return <Paper {...props} name={nameOf(props)} corner={code} />;
}

type FrameProps = Pick<ComponentProps<typeof PageHeader>, 'title' | 'subtitle' | 'back'> & {
  children: ReactNode;
};

/** Shows `OrderPaper`s on screen, under a bar that is left off the print. */
export function PrintFrame({ children, ...heading }: FrameProps) {
  const { data: company } = useCompany();
  const address = company && siteAddress(company);
  return (
    <Box sx={{ maxWidth: '210mm', mx: 'auto' }}>
      <Box sx={{ displayPrint: 'none' }}>
        <PageHeader {...heading} actions={<PrintButton />} />
        {address && isLocalAddress(address) && (
          <Alert severity="info" role="note" sx={{ mb: 2 }}>
            二维码指向 {new URL(address).host}
            ，手机扫码打不开。请管理员在公司信息里填写员工访问地址。
          </Alert>
        )}
      </Box>
      {children}
    </Box>
  );
}

/** The page of one sheet of an order. */
export const PrintPage = (props: SheetProps) => (
  <PrintFrame
    title={`${props.title} ${nameOf(props)}`}
    back={{ to: PATHS.order(props.order.id, props.tab), label: '返回订单详情' }}
  >
    <OrderPaper {...props} />
  </PrintFrame>
);
