import type { TableColumn, TableValue } from '@/spreadsheets';

export type Field<Row> = [
  header: string,
  type: TableColumn['type'],
  value: (row: Row) => TableValue,
];

/** A report as it is exported. */
export interface ReportSheet<Row> {
  name: string;
  /** The report shows today's state, and has no period. */
  ofToday?: boolean;
  fields: Field<Row>[];
  totals?: (rows: Row[]) => TableValue[][];
}
