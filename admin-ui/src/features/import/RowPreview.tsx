import { Box } from '@mui/material';
import {
  characterCount,
  cutText,
  foldText,
  IMPORT_LABELS,
  ORDER_TYPE_LABELS,
  ORDER_TYPES,
} from '@contract';
import type { ImportField, ImportResult } from '@contract';
import { OrderLink } from '@/domain/orders/cells';
import { Col } from '@/shared/list/Col';
import { TONE_COLORS } from '@/shared/theme/palette';
import { Badge } from '@/shared/ui/badges';
import { hasProblems } from '@/spreadsheets/import/read-import';
import type { ImportSheet, SheetRow } from '@/spreadsheets/import/read-import';
import { IMPORT_FIELDS, QUANTITY_FIELDS } from '@/spreadsheets/import/template';
import { PagedRows } from './PagedRows';

const WRAP_AT: Partial<Record<ImportField, number>> = {
  legacy_number: 104,
  project_name: 80,
  ordered_by: 56,
  customer: 56,
  remarks: 48,
};
const LONGEST_SHOWN = 60;

const faulty = {
  px: 0.5,
  borderRadius: 0.5,
  color: TONE_COLORS.danger.text,
  bgcolor: TONE_COLORS.danger.tint,
};

const shortened = (text: string) =>
  characterCount(text) > LONGEST_SHOWN ? `${cutText(text, LONGEST_SHOWN)}…` : text;

/** A value as it will be stored, or as it was typed if it has a problem. */
function Value({ row, field }: { row: SheetRow; field: ImportField }) {
  const problem = row.problems[field];
  if (problem) {
    return (
      <Box component="mark" title={problem} sx={faulty}>
        {shortened(row.texts[field] ?? '（空）')}
      </Box>
    );
  }
  const value = row.values[field];
  const orderType = field === 'order_type' && ORDER_TYPES.find((type) => type === value);
  if (orderType) return ORDER_TYPE_LABELS[orderType];
  return shortened(String(value ?? (QUANTITY_FIELDS.includes(field) ? 0 : '-')));
}

const valueColumn = (field: ImportField) => (
  <Col<SheetRow>
    key={field}
    label={IMPORT_LABELS[field]}
    wrapAt={WRAP_AT[field]}
    align={QUANTITY_FIELDS.includes(field) ? 'right' : undefined}
    render={(row) => <Value row={row} field={field} />}
  />
);

type Orders = ImportResult['created'];

const byOldNumber = (orders: Orders) =>
  new Map(orders.map((order) => [foldText(order.legacy_number), order]));

interface Props {
  sheet: ImportSheet;
  created?: Orders;
  skipped: ImportResult['skipped'];
}

export function RowPreview({ sheet, created = [], skipped }: Props) {
  const [fresh, earlier] = [byOldNumber(created), byOldNumber(skipped)];
  const differing = new Set(
    skipped.flatMap(({ differences }) => differences.map(({ row }) => sheet.rows[row])),
  );

  function outcome(row: SheetRow) {
    if (!sheet.checked) return hasProblems(row) && <Badge label="有问题" tone="danger" />;
    const key = foldText(String(row.values.legacy_number));
    const order = fresh.get(key) ?? earlier.get(key);
    if (!order) return <Badge label="待导入" tone="active" />;
    return (
      <>
        {fresh.has(key) ? (
          <Badge label="已导入" tone="success" />
        ) : differing.has(row) ? (
          <Badge label="与已存的不一致" tone="waiting" />
        ) : (
          <Badge label="此前已导入" tone="neutral" />
        )}
        <div>
          <OrderLink order={order} />
        </div>
      </>
    );
  }

  const isUsed = (field: ImportField) =>
    QUANTITY_FIELDS.includes(field) ||
    sheet.rows.some((row) => field in row.texts || field in row.problems);
  return (
    <PagedRows label="导入预览" rows={sheet.rows}>
      <Col<SheetRow> label="行" card="title" render={(row) => `第 ${row.id} 行`} />
      <Col label="状态" card="badge" render={outcome} />
      {IMPORT_FIELDS.filter(isUsed).map(valueColumn)}
    </PagedRows>
  );
}
