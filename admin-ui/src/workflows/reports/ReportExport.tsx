import type { Keyed } from '../../components/DataTable';
import type { CallOptions } from '../../providers/api';
import type { ReportParams } from '../../providers/reportVerbs';
import { collectPages } from '../../spreadsheets/collect-pages';
import { ExportButton } from '../../spreadsheets/ExportButton';
import type { JobControls } from '../../spreadsheets/useJob';
import type { ReportSheet } from './report-sheets';
import { useReportFilter } from './useReportFilter';

interface Props<Row> {
  read: (params: ReportParams, options: CallOptions) => Promise<{ count: number; results: Row[] }>;
  sheet: ReportSheet<Row>;
  /** The days that it covers, for the title and the file's name. */
  days: string;
  /** Filters that the address may leave to their defaults. */
  fixed?: ReportParams;
}

/** Exports every row that matches the filters, not only the page in view. */
export function ReportExport<Row extends Keyed>({ read, sheet, days, fixed }: Props<Row>) {
  const { filter } = useReportFilter();
  const { name, fields, totals } = sheet;
  const isPartial = Object.keys(filter).some((key) => !(key in { ...fixed }));

  async function gather(controls: JobControls) {
    const fetchPage = async (page: number, page_size: number) => {
      const params = { ...filter, ...fixed, page, page_size };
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
