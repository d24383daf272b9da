import type { ProductType } from '@contract';
import { COLORS, TONE_COLORS } from '@/shared/theme/palette';
import { PHONE_QUERY } from '@/shared/theme/theme';
import type { TypedField } from './draft';

export const ROW_HEIGHT = 36;

/** The typed columns with their least widths. A tick box for each part follows them. */
export const TYPED_COLUMNS: { field: TypedField; width: number; isNumber?: boolean }[] = [
  { field: 'building', width: 90 },
  { field: 'mark', width: 130 },
  { field: 'width', width: 68, isNumber: true },
  { field: 'height', width: 68, isNumber: true },
  { field: 'rating', width: 80 },
  { field: 'hand', width: 70 },
  { field: 'quantity', width: 64, isNumber: true },
  { field: 'remarks', width: 150 },
];

/** The only field that is not typed is the parts, whose checkboxes follow the typed columns. */
export function columnOf(field: string): number {
  const column = TYPED_COLUMNS.findIndex((typed) => typed.field === field);
  return column < 0 ? TYPED_COLUMNS.length : column;
}

/** One rule set for the whole grid, so that a row is plain elements and cheap to draw. */
export const gridStyle = (types: ProductType[]) => ({
  maxHeight: 'max(220px, calc(100vh - 340px))',
  overflow: 'auto',
  scrollPaddingTop: ROW_HEIGHT,
  border: `1px solid ${COLORS.line}`,
  borderRadius: 1,
  '& [role=row]': {
    display: 'grid',
    gridTemplateColumns: [
      '48px',
      ...TYPED_COLUMNS.map(({ width }) => `minmax(${width}px, ${width}fr)`),
      ...types.map(({ display_name }) => `${Math.min(display_name.length, 8) * 14 + 34}px`),
      '40px',
    ].join(' '),
    height: ROW_HEIGHT,
    width: '100%',
    minWidth: 'min-content',
  },
  '& [role=row] > *': {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'center',
    overflow: 'hidden',
    whiteSpace: 'nowrap',
    borderRight: `1px solid ${COLORS.line}`,
    borderBottom: `1px solid ${COLORS.line}`,
  },
  '& [role=columnheader], & [role=rowheader]': {
    bgcolor: COLORS.subtle,
    color: COLORS.muted,
    fontSize: 13,
  },
  '& input[type=text], & button': {
    width: '100%',
    height: '100%',
    px: 1,
    border: 0,
    font: 'inherit',
    color: 'inherit',
    background: 'none',
    [PHONE_QUERY]: { fontSize: 16 },
  },
  '& button': { color: COLORS.muted, cursor: 'pointer' },
  '& input[inputmode=numeric]': { textAlign: 'right' },
  '& [role=gridcell]:focus-within': { boxShadow: `inset 0 0 0 2px ${TONE_COLORS.active.solid}` },
  '& [role=gridcell] input': { outline: 0 },
  '& [data-invalid=true]': { bgcolor: TONE_COLORS.danger.tint },
});
