import { TextField } from '@mui/material';
import { describeCodes, isLabelCode, storedCode } from '@contract';
import type { ShippedRange } from '@contract';
import { OrderLink } from '@/domain/orders/cells';
import { describeLines } from '@/domain/orders/describe';
import { PeriodFilter, ReportFilters } from '@/domain/reports/filters';
import type { ReportSheet } from '@/domain/reports/report-sheet';
import { ReportFrame } from '@/domain/reports/ReportFrame';
import { ReportTable } from '@/domain/reports/ReportTable';
import { Col } from '@/shared/list/Col';
import { useListFilter } from '@/shared/list/useListFilter';
import { useTypedSearch } from '@/shared/list/useTypedSearch';
import { formatDay } from '@/shared/text/dates';

const RangeCol = Col<ShippedRange>;

const remarkOn = ({ deleted, returned_items }: ShippedRange) =>
  [returned_items.length > 0 && `本批已退${describeLines(returned_items)}`, deleted && '订单已删除']
    .filter(Boolean)
    .join('，');

const REGISTER: ReportSheet<ShippedRange> = {
  name: '销售流向登记表',
  fields: [
    ['发货日期', 'date', (range) => range.date],
    ['起始标志号', 'text', (range) => range.first],
    ['结束标志号', 'text', (range) => range.last],
    ['型号', 'text', (range) => range.model],
    ['项目名称', 'text', (range) => range.project_name],
    ['客户', 'text', (range) => range.customer],
    ['送货地址', 'text', (range) => range.delivery_address],
    ['联系人', 'text', (range) => range.contact],
    ['订单号', 'text', (range) => range.order_number],
    ['批次号', 'text', (range) => range.batch_number],
    ['车辆', 'text', (range) => range.vehicle],
    ['备注', 'text', remarkOn],
  ],
};

/** A search for one code ignores the date, so the period is hidden during it. */
function Filters() {
  const { given, change } = useListFilter();
  const applied = typeof given.code === 'string' ? given.code : '';
  const { text, setText, composition } = useTypedSearch(
    (code) => change({ code: isLabelCode(storedCode(code)) ? code : '' }),
    applied,
  );
  const isUnfit = text.trim() !== '' && !isLabelCode(storedCode(text));
  return (
    <ReportFilters
      search="搜索项目、批次或车辆"
      lead={
        <TextField
          label="查标志号"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onFocus={(event) => event.target.select()}
          helperText={isUnfit && '4到30位字母或数字'}
          style={{ flexBasis: 200 }}
          {...composition}
        />
      }
    >
      {!applied && <PeriodFilter />}
    </ReportFilters>
  );
}

const orderOf = (range: ShippedRange) => (
  <>
    {range.deleted ? (
      range.order_number
    ) : (
      <OrderLink order={{ ...range, id: range.order_id }} tab="batches" />
    )}
    <div>{range.batch_number}</div>
    <div>{remarkOn(range)}</div>
  </>
);

export default function LabelsPage() {
  return (
    <ReportFrame
      name="标志流向"
      subtitle="已发货的身份标志去了哪里。输入号段中的任意一个标志号即可查到，不限日期。"
      resource="reports/labels"
      sheet={REGISTER}
    >
      <Filters />
      <ReportTable label="标志流向" empty="没有符合条件的已发货标志">
        <RangeCol label="标志号" card="title" wrapAt={150} render={describeCodes} />
        <RangeCol source="model" label="型号" wrapAt={100} />
        <RangeCol source="project_name" label="项目名称" wrapAt={110} />
        <RangeCol source="customer" label="客户" wrapAt={100} />
        <RangeCol source="delivery_address" label="送货地址" wrapAt={120} />
        <RangeCol label="发货日期" render={(range) => formatDay(range.date)} />
        <RangeCol label="订单和批次" wrapAt={140} render={orderOf} />
      </ReportTable>
    </ReportFrame>
  );
}
