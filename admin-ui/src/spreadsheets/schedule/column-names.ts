/** What the headings of customers' door tables usually mean. */
import { DOOR_FIELD_LABELS } from '@contract';
import { bare, TOTAL } from '../import/table-rows';

export const COLUMN_LABELS = {
  ...DOOR_FIELD_LABELS,
  size: '宽×高',
  turnedSize: '高×宽',
  total: '各列樘数的合计',
} as const;
export type ColumnField = keyof typeof COLUMN_LABELS;

export interface ColumnUse {
  field: ColumnField;
  /** Of a quantity column that counts one building, one hand, or both. */
  building?: string;
  hand?: string;
}

const OPENING = '(?:(?:预留|门)?洞口?|门)?';
const SIZE = `${OPENING}(?:尺寸|规格|规格尺寸)?`;
const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`);

const NAMES: [ColumnField, RegExp][] = [
  ['mark', whole('(?:防火)?(?:门窗?|设计|图纸)?(?:编号|代号|型号)|门窗?号')],
  ['building', whole('楼栋号?|楼号|栋号|幢号|楼幢|楼座|单体(?:名称)?')],
  ['width', whole(`${SIZE}(?:宽度?[wb]?|[wb])`)],
  ['height', whole(`${SIZE}(?:高度?h?|h)`)],
  ['turnedSize', whole(`${SIZE}(?:高度?[x×*]宽度?|h[x×*][wb])`)],
  ['size', whole(`${SIZE}(?:宽度?[x×*]高度?|[wb][x×*]h|尺寸|规格)`)],
  ['rating', whole('(?:耐火|防火)(?:等级|级别|性能|极限)|等级')],
  ['hand', whole('开向|开启方向|开门方向|左右开')],
  ['quantity', whole('(?:订货|订单|门)?(?:樘数|数量)|樘')],
  ['total', whole('(?:樘数|数量)?(?:[合总小]计|总数量?|总樘数)(?:樘数|数量)?')],
  ['product_type_names', whole('部件')],
  ['remarks', whole('备注|说明|备注说明')],
];

/** Without its unit, its brackets and the star of a required column. */
const gist = (label: string) =>
  bare(label).replace(
    /\((?:单位:?)?(?:樘|[cm]?m|[毫厘]?米)\)|\/?(?:mm|毫米)$|\/樘$|[()]|^\*|[*:]$/g,
    '',
  );

const fieldNamed = (label: string) => NAMES.find(([, name]) => name.test(gist(label)))?.[0];

const NUMERAL = '(?:[a-z]?-?\\d[\\d-]*[a-z]?|[a-z]|[一二三四五六七八九十]+)';
const BUILDING = whole(`.{0,8}?${NUMERAL}(?:#[楼栋]?|号?[楼栋幢座])|地下室|(?:地下)?车库|地库`);
const HAND = whole('[内外]?[左右][内外]?开?');
const withoutCount = (label: string) => label.replace(/\s*[(（]?(?:樘数|数量|樘)[)）]?$/, '');

export const namesBuilding = (text: string) => BUILDING.test(bare(text));

/** `headings` are a column's header cells, from the top down. */
export function guessUse(headings: string[]): ColumnUse | undefined {
  const lowest = headings.at(-1) ?? '';
  const field = fieldNamed(lowest);
  const labels = headings.map(withoutCount);
  const building = labels.find(namesBuilding);
  const hand = labels.find((label) => HAND.test(bare(label)));
  // A cutting sheet also gives the sizes and counts of frames, leaves and glass.
  if (headings.slice(0, -1).some((label) => /框|扇|玻璃|包装/.test(label))) return undefined;
  if (field && field !== 'quantity') return field === 'total' && building ? undefined : { field };
  if (building ?? hand) return { field: 'quantity', building, hand };
  const upper = headings.map(fieldNamed);
  if (upper.includes('quantity')) return { field: 'quantity' };
  return upper.includes('size') && /^\(?(mm|毫米)\)?$/.test(bare(lowest))
    ? { field: 'size' }
    : undefined;
}

export const isKnownHeading = (label: string) => guessUse([label]) !== undefined;

/** Of two columns for one field, 门编号 goes before 型号, and 洞口尺寸 before 尺寸. */
export const isFirstChoice = (headings: string[]) =>
  /洞|门窗?编?号|设计编号|樘数|备注/.test(bare(headings.join('')));

export const isInLargerUnit = (headings: string[]) =>
  /厘米|cm|\((单位:?)?(m|米)\)/.test(bare(headings.join('')));

/** `合计`, `1号楼小计`, or the `1号楼 汇总` of Excel's subtotals. */
export const namesTotal = (text: string) =>
  TOTAL.test(bare(text)) ||
  /^.{0,20}([合总小]计|汇总)(\(樘\))?:?$|^[合总小共]计[:\d]/.test(bare(text));
