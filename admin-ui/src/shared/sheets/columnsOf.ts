import type { TableColumn } from '@/spreadsheets';

export const columnsOf = (type: TableColumn['type'], ...headers: string[]): TableColumn[] =>
  headers.map((header) => ({ header, type }));
