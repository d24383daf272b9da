import { z } from 'zod';
import {
  LIMITS,
  blankAsAbsent,
  flagField,
  idField,
  jsonText,
  optionalText,
  pageQuery,
  requiredText,
  searchText,
  typedNumber,
} from '../common';
import { correctionInput } from '../order-core';
import type { ProductLine } from '../order-core';
import {
  DOOR_FIELD_LABELS,
  isIdentified,
  itemsFromDoors,
  partKey,
  sameTotals,
  totalsByType,
} from './schedule';
import type { DoorLine, DoorPick } from './schedule';

const MALFORMED = '门窗明细的格式不正确';

function wholeNumber(label: string, min: number, max: number) {
  const invalid = `${label}必须是 ${min} 到 ${max} 的整数`;
  return typedNumber(z.int(invalid).min(min, invalid).max(max, invalid));
}

const freeText = (label: string, max: number = LIMITS.name) => optionalText(label, max).default('');

const millimetres = (label: string) =>
  z
    .preprocess(
      (value) => (value === '' ? null : value),
      wholeNumber(`${label}（毫米）`, 1, LIMITS.doorMillimetres).nullable(),
    )
    .default(null);

const typeName = requiredText('产品类型', LIMITS.name, '请选择产品类型');
const doorId = idField('明细行的编号必须是正整数');
const allDiffer = (values: unknown[]) => new Set(values).size === values.length;

/**
 * The length is checked first, so that a list that is far too long is refused without reading its
 * rows.
 */
const listOf = <Row extends z.ZodType>(row: Row, max: number, tooMany: string) =>
  z.preprocess(
    (value, context) => {
      if (!Array.isArray(value) || value.length <= max) return value;
      context.addIssue({ code: 'custom', message: tooMany, continue: false });
      return z.NEVER;
    },
    z.array(row, MALFORMED).max(max, tooMany),
  );

export const UNIDENTIFIED = '请填写门编号，或者宽和高';
const IDENTIFYING = new Set<unknown>(['mark', 'width', 'height']);

export const doorLineInput = z
  .object(
    {
      id: blankAsAbsent(doorId),
      mark: freeText(DOOR_FIELD_LABELS.mark),
      building: freeText(DOOR_FIELD_LABELS.building),
      rating: freeText(DOOR_FIELD_LABELS.rating),
      hand: freeText(DOOR_FIELD_LABELS.hand),
      remarks: freeText(DOOR_FIELD_LABELS.remarks, LIMITS.doorRemarks),
      width: millimetres(DOOR_FIELD_LABELS.width),
      height: millimetres(DOOR_FIELD_LABELS.height),
      quantity: wholeNumber(DOOR_FIELD_LABELS.quantity, 1, LIMITS.quantity),
      product_type_names: z
        .array(typeName, '请至少选择一个部件')
        .min(1, '请至少选择一个部件')
        .max(LIMITS.items, `部件不能超过${LIMITS.items}项`)
        .refine(allDiffer, '同一部件不能重复填写'),
      remake: flagField('remake'),
      spared_parts: z
        .array(typeName, '不报废的部件格式不正确')
        .max(LIMITS.items, `部件不能超过${LIMITS.items}项`)
        .optional(),
    },
    MALFORMED,
  )
  .refine(isIdentified, {
    path: ['mark'],
    error: UNIDENTIFIED,
    // This is reported beside the faults of other fields, so that a row is mended in one go.
    when: ({ issues }) =>
      issues.every(({ path = [] }) => path.length > 0 && !IDENTIFYING.has(path[0])),
  });

/** With this option, a refinement runs only once every row is well formed. */
const whenSound = { when: ({ issues }: z.core.ParsePayload) => issues.length === 0 };

/** An order's whole door schedule. An empty list removes the schedule. */
export const scheduleField = blankAsAbsent(
  jsonText(
    listOf(doorLineInput, LIMITS.doorLines, `门窗明细不能超过${LIMITS.doorLines}行`)
      .refine((lines) => allDiffer(lines.flatMap(({ id }) => id ?? [])), {
        ...whenSound,
        error: '门窗明细中同一行不能出现两次',
      })
      .refine((lines) => itemsFromDoors(lines).length <= LIMITS.items, {
        ...whenSound,
        error: `产品类型不能超过${LIMITS.items}项`,
      })
      .refine((lines) => itemsFromDoors(lines).every((item) => item.quantity <= LIMITS.quantity), {
        ...whenSound,
        error: `产品数量不能超过${LIMITS.quantity}`,
      }),
  ),
);

export const itemsAgreeWithDoors = z.refine<{ doors?: DoorLine[]; order_items?: ProductLine[] }>(
  ({ doors, order_items }) =>
    !doors?.length || !order_items || sameTotals(order_items, itemsFromDoors(doors)),
  { ...whenSound, path: ['order_items'], error: '产品数量与门窗明细的合计不一致' },
);

const partName = { door_id: doorId, product_type_name: typeName };

const partList = <Row extends z.ZodType<Omit<DoorPick, 'quantity'>>>(row: Row) =>
  jsonText(
    listOf(row, LIMITS.doorParts, `一次最多选择${LIMITS.doorParts}项`)
      .refine((rows) => rows.length > 0, { ...whenSound, error: '请至少选择一行明细' })
      .refine((rows) => allDiffer(rows.map(partKey)), {
        ...whenSound,
        error: '同一行的同一部件不能重复填写',
      }),
  );

/** The lines and parts that a batch or a correction moves. */
export const picksField = blankAsAbsent(
  partList(z.object({ ...partName, quantity: wholeNumber('数量', 1, LIMITS.quantity) }, MALFORMED)),
);

export const itemsAgreeWithPicks = z.refine<{ doors?: DoorPick[]; batch_items?: ProductLine[] }>(
  ({ doors, batch_items }) =>
    !doors || !batch_items || sameTotals(batch_items, totalsByType(doors)),
  { ...whenSound, path: ['batch_items'], error: '各产品类型的数量与所选明细的合计不一致' },
);

/**
 * Requires a field unless `doors` is given in its place. It reports this even when other fields are
 * wrong too.
 */
export const requiredWithoutDoors = (field: string, missing: string) =>
  z.refine<{ doors?: unknown[] }>(
    (input) => Reflect.get(input, field) !== undefined || Boolean(input.doors?.length),
    {
      path: [field],
      error: missing,
      when: ({ issues }) =>
        issues.every(
          ({ path = [] }) => path.length > 0 && path[0] !== field && path[0] !== 'doors',
        ),
    },
  );

/** The quantities that a recount found for each part. Parts that are left out stay as they are. */
const countsField = partList(
  z.object(
    {
      ...partName,
      inbound_quantity: wholeNumber('已入库数量', 0, LIMITS.quantity),
      outbound_quantity: wholeNumber('已出库数量', 0, LIMITS.quantity),
    },
    MALFORMED,
  ),
);

export const doorListQuery = pageQuery.extend({
  building: optionalText(DOOR_FIELD_LABELS.building, LIMITS.name),
  q: searchText,
});
export type DoorListQuery = z.output<typeof doorListQuery>;

export const recountInput = correctionInput.extend({ doors: countsField });
export type RecountInput = z.output<typeof recountInput>;
