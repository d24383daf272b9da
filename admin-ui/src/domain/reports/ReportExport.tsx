import { useDataProvider, useResourceContext } from 'react-admin';
import type { RaRecord } from 'react-admin';
import { useListFilter } from '@/shared/list/useListFilter';
import { ExportButton } from '@/shared/sheets/ExportButton';
import { factoryDay } from '@/shared/text/dates';
import { describePeriod, periodOf } from '@/shared/text/periods';
import { collectPages } from '@/spreadsheets/collect-pages';
import type { JobControls } from '@/spreadsheets/job';
import type { ReportSheet } from './report-sheet';

/** Exports every row that matches the filters, not only the page in view. */
export function ReportExport<Row>({ sheet }: { sheet: ReportSheet<Row> }) {
  const resource = useResourceContext() ?? '';
  const dataProvider = useDataProvider();
  const { settle } = useListFilter();
  const { name, fields, totals } = sheet;

  async function gather(controls: JobControls) {
    const filter = settle();
    // A label's code is looked up whatever the date.
    const period = sheet.ofToday || filter.code ? undefined : periodOf(filter, factoryDay());
    const isPartial = Object.keys(filter).some((key) => !(key in { ...period }));
    const days = period ? describePeriod(period) : factoryDay();
    const fetchPage = (page: number, perPage: number) =>
      dataProvider.getList<Row & RaRecord>(resource, {
        filter: { ...filter, ...period },
        pagination: { page, perPage },
        signal: controls.signal,
      });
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
