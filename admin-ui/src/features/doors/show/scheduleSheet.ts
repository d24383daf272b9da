import { countDoors, DOOR_FIELD_LABELS, keysOf } from '@contract';
import type { Door, Order, ProductType } from '@contract';
import { describeOrder } from '@/domain/orders/describe';
import type { TableColumn, TableValue } from '@/spreadsheets';
import { partTotals } from '../totals';
import { typeLabels } from '../typeLabels';
import type { Figure } from './PartsTable';

const FIELDS = keysOf(DOOR_FIELD_LABELS);
const NUMBERS = ['width', 'height', 'quantity'];

interface Shown {
  doors: Door[];
  types: ProductType[];
  figures: Figure[];
  isFiltered: boolean;
}

/**
 * Exports one row for each line, under the column names that the schedule reader knows, so that it
 * can be edited and read back.
 */
export function scheduleSheet(order: Order, { doors, types, figures, isFiltered }: Shown) {
  const labelOf = typeLabels(types);
  const stockOf = (some: Door[]) => {
    const totals = partTotals(some, types);
    return types.flatMap((type) => {
      const part = totals.find(({ product_type }) => product_type === type);
      return figures.map(([, of]) => (part ? of(part) : null));
    });
  };
  const valuesOf = (door: Door): TableValue[] =>
    FIELDS.map((field) =>
      field === 'product_type_names' ? door[field].map(labelOf).join('、') : door[field],
    );
  const total: Record<string, TableValue> = { building: '合计', quantity: countDoors(doors) };
  return {
    fileName: `门窗明细_${order.order_number}.xlsx`,
    sheetName: '门窗明细',
    title: `${describeOrder(order)} 门窗明细${isFiltered ? '（已筛选）' : ''}`,
    columns: [
      ...FIELDS.map((field): TableColumn => ({
        header: DOOR_FIELD_LABELS[field],
        type: NUMBERS.includes(field) ? 'number' : 'text',
      })),
      ...types.flatMap(({ display_name }) =>
        figures.map(([label]): TableColumn => ({ header: display_name + label, type: 'number' })),
      ),
    ],
    rows: doors.map((door) => [...valuesOf(door), ...stockOf([door])]),
    totals: [[...FIELDS.map((field) => total[field] ?? null), ...stockOf(doors)]],
  };
}
