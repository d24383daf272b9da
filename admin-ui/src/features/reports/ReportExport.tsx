import type { Keyed } from '@/shared/list/DataTable';
import { factoryDay } from '@/shared/text/dates';
import type { CallOptions } from '@/shared/api/api';
import type { ReportParams } from './verbs';
import { collectPages } from '@/spreadsheets/collect-pages';
import { ExportButton } from '@/shared/sheets/ExportButton';
import type { JobControls } from '@/spreadsheets/job';
import { describePeriod } from './periods';
import type { Period } from './periods';
import type { ReportSheet } from './report-sheets';
import { useReportFilter } from './useReportFilter';

interface Props<Row> {
  read: (params: ReportParams, options: CallOptions) => Promise<{ count: number; results: Row[] }>;
  sheet: ReportSheet<Row>;
  /** Left out, the report is of today. */
  period?: Period;
}

/** Exports every row that matches the filters, not only the page in view. */
export function ReportExport<Row extends Keyed>({ read, sheet, period }: Props<Row>) {
  const { filter } = useReportFilter();
  const { name, fields, totals } = sheet;
  const isPartial = Object.keys(filter).some((key) => !(key in { ...period }));
  const days = period ? describePeriod(period) : factoryDay();

  async function gather(controls: JobControls) {
    const fetchPage = async (page: number, page_size: number) => {
      const params = { ...filter, ...period, page, page_size };
      const { results, count } = await read(params, { signal: controls.signal });
      return { data: results, total: count };
    };
    const rows = await collectPages({ noun: '数据', fetchPage, keep: (row) => row }, controls);
    return {
      fileName: `${name}_${days.replaceAll(' ', '')}.xlsx`,
      sheetName: name,
      title: `${name}（${days}${isPartial ? '，已筛选' : ''}）`,
      columns: fields.map(([header, type]) => ({ header, type })),
      rows: rows.map((row) => fields.map(([, , value]) => value(row))),
      totals: totals?.(rows),
    };
  }

  return <ExportButton counted="行" gather={gather} />;
}
