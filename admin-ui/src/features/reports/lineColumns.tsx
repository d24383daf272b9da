import { Box } from '@mui/material';
import type { LedgerLine, StockReportLine } from '@contract';
import { Figures } from '@/domain/stock/Figures';
import { Col } from '@/shared/list/Col';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { OrderReference } from './OrderReference';
import { figuresOf } from './report-sheets';
import type { FigureReaders } from './report-sheets';

const orderOf = (line: LedgerLine | StockReportLine) => (
  <OrderReference {...line} id={line.order_id} tab="batches" />
);

/** Zeros fade, so that the eye finds what moved. */
const Quantity = ({ value }: { value: number }) => (
  <Box component="span" sx={value === 0 ? { color: 'text.secondary' } : { fontWeight: 600 }}>
    {value}
  </Box>
);

/** A column for each quantity; on a phone's card, one strip of them all. */
function FigureCols<Row extends object>({ figures }: { figures: FigureReaders<Row> }) {
  const strip = (row: Row) => (
    <Box sx={{ flex: '1 1 100%' }}>
      <Figures figures={figuresOf(figures, row)} />
    </Box>
  );
  if (useIsPhone()) return <Col label="数量" card="actions" render={strip} />;
  return Object.entries(figures).map(([label, read]) => (
    <Col<Row>
      key={label}
      label={label}
      align="right"
      render={(row) => <Quantity value={read(row)} />}
    />
  ));
}

/** What every report by order and product type starts with. */
export const LineCols = <Row extends object>({ figures }: { figures: FigureReaders<Row> }) => (
  <>
    <Col label="订单号" card="title" render={orderOf} />
    <Col source="project_name" label="项目名称" wrapAt={140} />
    <Col source="customer" label="客户" wrapAt={110} />
    <Col source="product_type_label" label="产品类型" card="badge" />
    <FigureCols figures={figures} />
  </>
);
