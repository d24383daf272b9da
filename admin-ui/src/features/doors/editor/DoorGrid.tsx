import { Box } from '@mui/material';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useMemo, useRef } from 'react';
import type { KeyboardEvent, MouseEvent } from 'react';
import { DOOR_FIELD_LABELS } from '@contract';
import type { ProductType } from '@contract';
import { blankRow, isUnused, withPart } from './draft';
import type { DraftRow } from './draft';
import { columnOf, gridStyle, ROW_HEIGHT, TYPED_COLUMNS } from './gridLayout';
import { GridRow } from './GridRow';

export interface GridPlace {
  index: number;
  column: number;
}

interface Props {
  rows: DraftRow[];
  types: ProductType[];
  marksBlanks: boolean;
  /** Whenever this changes, the focus moves to that cell. */
  target: GridPlace | undefined;
  onTarget: (place: GridPlace) => void;
  onEdit: (key: number, changes: Partial<DraftRow>) => void;
  /** A change to more than one cell, which can be undone. */
  onReplace: (rows: DraftRow[]) => void;
}

const indexOf = (element: HTMLElement) =>
  Number(element.closest<HTMLElement>('[data-row]')?.dataset.row);

/**
 * The cells are real inputs, so that an input method works as anywhere else. Only the rows in view
 * are drawn.
 */
export function DoorGrid({ rows, types, marksBlanks, target, onTarget, onEdit, onReplace }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const style = useMemo(() => gridStyle(types), [types]);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing of it reaches a memoized row
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    rangeExtractor: (range) => {
      const indexes = new Set([...defaultRangeExtractor(range), target?.index ?? 0]);
      return [...indexes].filter((index) => index < range.count).sort((a, b) => a - b);
    },
  });
  const drawn = virtual.getVirtualItems();
  const isDrawn = drawn.length > 0;

  useEffect(() => {
    const input = scroller.current?.querySelector<HTMLInputElement>(
      `[data-row="${target?.index}"] [data-column="${target?.column}"]`,
    );
    input?.focus({ preventScroll: true });
    input?.select();
    input?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [target, isDrawn]);

  function insertBelow(index: number) {
    const above = rows[index];
    onReplace(
      rows.toSpliced(index + 1, 0, blankRow(above?.product_type_names ?? [], above?.building)),
    );
    onTarget({ index: index + 1, column: columnOf('mark') });
  }

  function remove(index: number, column: number) {
    const left = rows.toSpliced(index, 1);
    onReplace(left.length > 0 ? left : [blankRow(rows[0]?.product_type_names ?? [])]);
    onTarget({ index: Math.max(0, Math.min(index, left.length - 1)), column });
  }

  function handleKey(event: KeyboardEvent) {
    const input = event.target as HTMLInputElement;
    const [index, column] = [indexOf(input), Number(input.dataset.column)];
    const [row, above] = [rows[index], rows[index - 1]];
    if (!row || event.nativeEvent.isComposing) return;
    const { selectionStart: start, selectionEnd: end, value } = input;
    const isWhole = start === null || (start === 0 && end === value.length);
    const field = TYPED_COLUMNS[column]?.field ?? 'product_type_names';
    const move = (down: number, right: number) =>
      onTarget({
        index: Math.max(0, Math.min(index + down, rows.length - 1)),
        column: Math.max(0, Math.min(column + right, TYPED_COLUMNS.length + types.length - 1)),
      });
    const plain: Record<string, (() => void) | false> = {
      ArrowUp: () => move(-1, 0),
      ArrowDown: () => move(1, 0),
      PageUp: () => move(-10, 0),
      PageDown: () => move(10, 0),
      ArrowLeft: (isWhole || end === 0) && (() => move(0, -1)),
      ArrowRight: (isWhole || start === value.length) && (() => move(0, 1)),
      Enter: () => (index < rows.length - 1 || isUnused(row) ? move(1, 0) : insertBelow(index)),
    };
    const withControl: typeof plain = {
      Enter: () => insertBelow(index),
      Delete: () => remove(index, column),
      Home: () => move(-rows.length, 0),
      End: () => move(rows.length, 0),
      d: () => above && onEdit(row.key, { [field]: above[field], remake: undefined }),
    };
    const action = (event.ctrlKey || event.metaKey ? withControl : plain)[event.key];
    if (!action || event.shiftKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  function handleClick({ target: clicked }: MouseEvent) {
    if (clicked instanceof HTMLElement && 'remove' in clicked.dataset) {
      remove(indexOf(clicked), columnOf('mark'));
    }
  }

  const tickAll = (part: string, isOn: boolean) =>
    onReplace(
      rows.map((row) => ({
        ...row,
        product_type_names: withPart(row.product_type_names, part, isOn, types),
      })),
    );

  return (
    <Box
      ref={scroller}
      role="grid"
      aria-label="门窗明细"
      aria-rowcount={rows.length + 1}
      sx={style}
    >
      <div role="row" aria-rowindex={1} style={{ position: 'sticky', top: 0, zIndex: 1 }}>
        <div role="columnheader">行</div>
        {TYPED_COLUMNS.map(({ field }) => (
          <div key={field} role="columnheader">
            {DOOR_FIELD_LABELS[field]}
          </div>
        ))}
        {types.map(({ id, name, display_name }) => (
          <div key={id} role="columnheader">
            <input
              type="checkbox"
              aria-label={`每一行都要${display_name}`}
              checked={rows.every((row) => row.product_type_names.includes(name))}
              onChange={({ target: { checked } }) => tickAll(name, checked)}
            />
            {display_name}
          </div>
        ))}
        <div role="columnheader">删除</div>
      </div>
      <div
        role="rowgroup"
        style={{ position: 'relative', height: rows.length * ROW_HEIGHT }}
        onKeyDown={handleKey}
        onClick={handleClick}
      >
        {drawn.map(({ index }) => {
          const row = rows[index];
          return row && <GridRow key={row.key} {...{ row, index, types, marksBlanks, onEdit }} />;
        })}
      </div>
    </Box>
  );
}
