import { checkInput, doorLineInput } from '@contract';
import type { DoorField, DoorLine, ProductType } from '@contract';
import type { PlainCell } from '../index';
import { bare } from '../table/table-rows';
import { narrow, NONE, readQuantity } from '../table/values';
import type { LineField } from './column-names';

export interface CellReading {
  values?: Partial<DoorLine>;
  problem?: string;
}

function checked(field: DoorField, value: unknown): CellReading {
  const { data, errors } = checkInput(doorLineInput.shape[field], value);
  return errors ? { problem: Object.values(errors)[0] } : { values: { [field]: data } };
}

/** No door is this small, so such a figure is in metres or centimetres. */
const FEWEST_MILLIMETRES = 100;
/** Nor is any this low on both sides. */
const FEWEST_ON_LONGER_SIDE = 300;
const NOT_MILLIMETRES = '尺寸像是米或厘米，请换算成毫米';

function readLength(field: 'width' | 'height', cell: PlainCell): CellReading {
  const text = narrow(cell.text).replace(/\s*(mm|毫米)$/i, '');
  const { value, problem } = readQuantity({ ...cell, text });
  if (problem) return { problem };
  if (value === 0) return {};
  return Number(value) < FEWEST_MILLIMETRES ? { problem: NOT_MILLIMETRES } : checked(field, value);
}

function readSize(cell: PlainCell, isTurned: boolean): CellReading {
  const sides = narrow(cell.text).split(/\s*[x×*✕╳]\s*/i);
  if (sides.length !== 2) return { problem: '尺寸请按 1000×2100 的样式填写' };
  // A side may say which it is, as in 2100H×1000W, and that outranks the column's heading.
  const [first = '', second = ''] = sides;
  const turned = /[h高]/i.test(first) || (isTurned && !/[wb宽]/i.test(first));
  const [width, height] = (['width', 'height'] as const).map((field) => {
    const side = (field === 'width') === turned ? second : first;
    const label = field === 'width' ? /\(?[wb宽]\)?/i : /\(?[h高]\)?/i;
    return readLength(field, { row: 0, column: 0, text: side.replace(label, '').trim() });
  });
  const values = { ...width?.values, ...height?.values };
  const isSmall = Math.max(values.width ?? 0, values.height ?? 0) < FEWEST_ON_LONGER_SIDE;
  const problem = width?.problem ?? height?.problem;
  if (/(^|\D)\d\.\d\d?(\D|$)/.test(cell.text)) return { problem: NOT_MILLIMETRES };
  return problem || isSmall ? { problem: problem ?? NOT_MILLIMETRES } : { values };
}

/** Splits a cell that lists several names. */
export const splitNames = (text: string) => text.split(/[、,，;；+＋/\s]+/).filter(Boolean);

function readParts(text: string, types: ProductType[]): CellReading {
  const named = (name: string) => types.find((type) => bare(type.display_name) === bare(name));
  const names = named(text) ? [text] : splitNames(text);
  const unknown = names.find((name) => !named(name));
  if (unknown) return { problem: `没有“${unknown}”这种产品类型` };
  return checked(
    'product_type_names',
    names.map((name) => named(name)?.name),
  );
}

/** A count of doors. Zero is no doors, and not a fault. */
export function readCount(cell: PlainCell): CellReading {
  const { value, problem } = readQuantity(cell);
  if (problem) return { problem };
  return value === 0 ? { values: { quantity: 0 } } : checked('quantity', value);
}

const DOOR_UNIT = /^([樘套个件]|sets?|pcs)$/;
const OTHER_UNIT =
  '单位不是樘或套，数量就不是樘数：是门请改填樘数，不是门请跳过该行；数量确实是樘数，请不读该列';

export function readCell(field: LineField, cell: PlainCell, types: ProductType[]): CellReading {
  if (field === 'quantity' || field === 'total') return readCount(cell);
  if (NONE.test(narrow(cell.text))) return {};
  if (field === 'unit') return DOOR_UNIT.test(bare(cell.text)) ? {} : { problem: OTHER_UNIT };
  if (field === 'size' || field === 'turnedSize') return readSize(cell, field === 'turnedSize');
  if (field === 'width' || field === 'height') return readLength(field, cell);
  if (field === 'product_type_names') return readParts(cell.text, types);
  if (cell.date && field !== 'remarks') {
    return { problem: 'Excel 把它变成了日期，请把该列设为文本格式后重新填写' };
  }
  return checked(field, cell.text.replace(/\s+/g, ' '));
}
