/** What the headings of customers' door tables usually mean. */
import { DOOR_FIELD_LABELS } from '@contract';
import { bare, TOTAL } from '../table/table-rows';
import { AREA_UNIT } from '../table/values';

/** These figures are never part of a line. They are known so that none is taken for doors. */
const SIDE_LABELS = { floor: '某层的樘数', area: '面积', price: '单价', amount: '金额' } as const;

export const COLUMN_LABELS = {
  ...DOOR_FIELD_LABELS,
  size: '宽×高',
  turnedSize: '高×宽',
  total: '各列樘数的合计',
  unit: '单位',
  ...SIDE_LABELS,
} as const;
export type ColumnField = keyof typeof COLUMN_LABELS;
export type LineField = Exclude<ColumnField, keyof typeof SIDE_LABELS>;

export interface ColumnUse {
  field: ColumnField;
  /** Of a column of figures that is for one building, one hand, or both. */
  building?: string;
  hand?: string;
}

export const isLineField = (field: ColumnField): field is LineField => !(field in SIDE_LABELS);

export const isMoney = (use: ColumnUse | undefined) =>
  use?.field === 'price' || use?.field === 'amount';

const OPENING = '(?:(?:预留|门)?洞口?|门)?';
const SIZE = `${OPENING}(?:尺寸|规格|规格尺寸)?`;
const COUNT = '(?:[樘套]数|数量)';
const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`);

const NAMES: [ColumnField, RegExp][] = [
  ['mark', whole('(?:防火)?(?:门窗?|设计|图纸|产品)?(?:编号|代号|型号)|门窗?号')],
  ['building', whole('楼栋号?|楼号|栋号|幢号|楼幢|楼座|单体(?:名称)?')],
  ['width', whole(`${SIZE}(?:宽度?[wb]?|[wb])`)],
  ['height', whole(`${SIZE}(?:高度?h?|h)`)],
  ['turnedSize', whole(`${SIZE}(?:高度?[x×*]宽度?|h[x×*][wb])`)],
  ['size', whole(`${SIZE}(?:宽度?[x×*]高度?|[wb][x×*]h|尺寸|规格)`)],
  ['rating', whole('(?:耐火|防火)(?:等级|级别|性能|极限)|等级')],
  ['hand', whole('开向|开启方向|开门方向|左右开')],
  ['quantity', whole(`(?:订[货单购]|采购|合同|门)?${COUNT}|[樘套]|工程量`)],
  ['total', whole(`${COUNT}?(?:[合总小]计|总数量?|总[樘套]数)${COUNT}?`)],
  ['unit', whole('(?:计量)?单位')],
  ['product_type_names', whole('部件')],
  ['remarks', whole('备注|说明|备注说明')],
];

/** Without its unit, its brackets and the star of a required column. */
const gist = (label: string) =>
  bare(label).replace(
    /\((?:单位:?)?(?:[樘套个]|[cm]?m|[毫厘]?米)\)|\/?(?:mm|毫米)$|\/[樘套个]$|[()]|^\*|[*:]$/g,
    '',
  );

const fieldNamed = (label: string) => NAMES.find(([, name]) => name.test(gist(label)))?.[0];

const YUAN = '(?:人民币)?万?元|¥|rmb';
const PER_UNIT = `(?:${YUAN})/[^)]+`;

/** A short heading that ends in one of these words, or that gives one of these units. */
const measured = (words: string, units: string) =>
  whole(
    `[^:]{0,8}(?:(?:${words})(?:[合总小]计)?(?:[(/].*|${units})?|[(/](?:单位:?)?(?:${units})\\)?)[*:]?`,
  );

const MEASURES: [ColumnField, RegExp][] = [
  ['amount', measured('金额|[合总]价|价税合计|总额|[货价]款', '(?!)')],
  ['price', measured('价格?|成本|费用?|税[额金]|price', PER_UNIT)],
  ['amount', measured('amount', YUAN)],
  ['area', measured('面积|平[方米]数?|平方米数?|m2', AREA_UNIT)],
];

const measureNamed = (label: string) => MEASURES.find(([, name]) => name.test(bare(label)))?.[0];

const UNIT_ALONE = whole(`\\(?(${PER_UNIT}|${YUAN}|${AREA_UNIT})\\)?`);

/** A unit in a header row of its own belongs to the heading above it. */
function withUnitJoined(headings: string[]): string[] {
  const unit = UNIT_ALONE.exec(bare(headings.at(-1) ?? ''))?.[1];
  return unit ? [...headings.slice(0, -2), `${headings.at(-2) ?? ''}(${unit})`] : headings;
}

const NUMERAL = '(?:[a-z]?-?\\d[\\d-]*[a-z]?|[a-z]|[一二三四五六七八九十]+)';
const BASEMENT = '地下室|(?:地下)?车库|地库';
const BUILDING = whole(`.{0,8}?${NUMERAL}(?:#[楼栋]?|号?[楼栋幢座])|${BASEMENT}`);
const HAND = whole('[内外]?[左右][内外]?开?');
const STOREY = '(?:负|地下|-|b)?[\\d一二三四五六七八九十]+';
const FLOOR = whole(
  `(?:${STOREY}[f层]?[-~—至到])?${STOREY}[f层]|(?:首|顶|底|夹|标准|机房|屋[顶面]|设备|避难|架空|地下)层.{0,10}`,
);
const withoutCount = (label: string) =>
  label.replace(/\s*[(（]?(?:[樘套]数|数量|[樘套])[)）]?$/, '');

export const namesBuilding = (text: string) => BUILDING.test(bare(text));

export const namesBasement = (text: string) => whole(BASEMENT).test(bare(withoutCount(text)));

export const buildingIn = (headings: string[]) => headings.map(withoutCount).find(namesBuilding);

/** `given` are a column's header cells, from the top down. */
export function guessUse(given: string[]): ColumnUse | undefined {
  const headings = withUnitJoined(given);
  const lowest = headings.at(-1) ?? '';
  const field = fieldNamed(lowest);
  const labels = headings.map(withoutCount);
  const building = buildingIn(headings);
  const hand = labels.find((label) => HAND.test(bare(label)));
  // Under 金额, a building's name or a 合计 heads money too.
  const deciding = field && field !== 'total' ? [lowest] : headings;
  const measure = deciding.map(measureNamed).findLast(Boolean);
  if (measure) return { field: measure, building, hand };
  // A cutting sheet also gives the sizes and counts of frames, leaves and glass.
  if (headings.slice(0, -1).some((label) => /框|扇|玻璃|包装/.test(label))) return undefined;
  if (field && field !== 'quantity') return field === 'total' ? { field, building } : { field };
  if (labels.some((label) => FLOOR.test(bare(label)))) return { field: 'floor', building };
  if (building ?? hand) return { field: 'quantity', building, hand };
  const upper = headings.map(fieldNamed);
  if (upper.includes('quantity')) return { field: 'quantity' };
  return upper.includes('size') && /^\(?(mm|毫米)\)?$/.test(bare(lowest))
    ? { field: 'size' }
    : undefined;
}

export const isKnownHeading = (label: string) => guessUse([label]) !== undefined;

const says = (words: RegExp) => (headings: string[]) => words.test(bare(headings.join('')));

/** Of two columns for one field, 门编号 goes before 型号, 洞口尺寸 before 尺寸, and 总价 before 金额. */
export const isFirstChoice = says(/洞|门窗?编?号|设计编号|樘|备注|[合总]计|总[价金额]|^含税/);

/** A column such as 名称 holds the marks in some tables, and the kind of door in others. */
export const mayHoldMarks = says(/名|[编型代]号/);

export const isInLargerUnit = says(/厘米|cm|\((单位:?)?(m|米)\)/);

/** A bare 合计 may add up doors, money or square metres. One with these words adds up a count. */
export const saysCount = says(/[樘套]|数量/);

/** 总数 is a count, unless it follows a price. */
export const saysSum = says(/总数/);

/** Such as 变更后数量, or a 层数 by which the count is multiplied. The count of a part is neither. */
export const bearsOnCount = (headings: string[]) =>
  says(/数量|[樘套层栋户]数|单元数/)(headings) &&
  !says(/框|扇|玻璃|包装|器|锁|五金|合页/)(headings) &&
  !guessUse(headings);

/** Even 数量 may be in square metres. A heading with one of these units is not. */
export const saysDoors = says(/[樘套]/);

/** In a bill of quantities, 工程量 is in whatever unit the row names. */
export const needsUnit = says(/^工程量$/);

export const isInTenThousands = says(/万元|\(万\)/);

/** `合计`, `1号楼小计`, `合计（大写）`, or the `1号楼 汇总` of Excel's subtotals. */
export const namesTotal = (text: string) =>
  TOTAL.test(bare(text)) ||
  /^.{0,20}([合总小]计|汇总)(\([樘套元]\))?:?$|^[合总小共]计([:\d(]|金额|人民币)|^总(价|金额)/.test(
    bare(text),
  );
