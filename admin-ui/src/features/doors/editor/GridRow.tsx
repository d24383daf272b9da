import { memo } from 'react';
import { DOOR_FIELD_LABELS } from '@contract';
import type { ProductType } from '@contract';
import { joinedLines, pasteOf } from './clipboard';
import { checkRow, isUnused, withPart } from './draft';
import type { DraftRow } from './draft';
import { ROW_HEIGHT, TYPED_COLUMNS } from './gridLayout';

interface Props {
  row: DraftRow;
  index: number;
  types: ProductType[];
  /** Set once the user has tried to finish. Before that, an empty cell is no fault. */
  marksBlanks: boolean;
  onEdit: (key: number, changes: Partial<DraftRow>) => void;
}

export const GridRow = memo(function GridRow({ row, index, types, marksBlanks, onEdit }: Props) {
  const errors = (!isUnused(row) && checkRow(row).errors) || {};
  const name = `第 ${index + 1} 行`;
  return (
    <div
      role="row"
      aria-rowindex={index + 2}
      data-row={index}
      style={{ position: 'absolute', top: index * ROW_HEIGHT }}
    >
      <div role="rowheader">{index + 1}</div>
      {TYPED_COLUMNS.map(({ field, isNumber }, column) => {
        const problem = marksBlanks || row[field] ? errors[field] : undefined;
        // An answer about a remake applied to the old values, so an edit clears it.
        const change = (value: string) => onEdit(row.key, { [field]: value, remake: undefined });
        return (
          <div key={field} role="gridcell" data-invalid={Boolean(problem)} title={problem}>
            <input
              type="text"
              autoComplete="off"
              inputMode={isNumber ? 'numeric' : undefined}
              aria-label={name + DOOR_FIELD_LABELS[field]}
              aria-invalid={Boolean(problem)}
              data-column={column}
              value={row[field]}
              onChange={({ target }) => change(target.value)}
              onPaste={(event) => {
                const words = joinedLines(pasteOf(event.clipboardData));
                if (words === undefined) return;
                event.preventDefault();
                const { value, selectionStart: start, selectionEnd: end } = event.currentTarget;
                change(value.slice(0, start ?? 0) + words + value.slice(end ?? 0));
              }}
            />
          </div>
        );
      })}
      {types.map((type, at) => (
        <div key={type.id} role="gridcell" data-invalid={Boolean(errors.product_type_names)}>
          <input
            type="checkbox"
            aria-label={name + type.display_name}
            data-column={TYPED_COLUMNS.length + at}
            checked={row.product_type_names.includes(type.name)}
            onChange={({ target: { checked } }) =>
              onEdit(row.key, {
                product_type_names: withPart(row.product_type_names, type.name, checked, types),
              })
            }
          />
        </div>
      ))}
      <div role="gridcell">
        <button type="button" tabIndex={-1} aria-label={`删除${name}`} data-remove>
          ✕
        </button>
      </div>
    </div>
  );
});
