import { z } from 'zod';
import { blankAsAbsent, idField, jsonText, optionalText } from './fields';
import { LIMITS } from './limits';

export const oneOrMany = <S extends z.ZodType>(schema: S) =>
  blankAsAbsent(
    z.preprocess(
      (value): unknown => (Array.isArray(value) ? value : [value]),
      z.array(schema).max(LIMITS.maxPageSize),
    ),
  );

export const ids = oneOrMany(idField());
export const searchText = optionalText('搜索内容', LIMITS.name);

const pageSize = blankAsAbsent(idField('每页条数必须是正整数'));

/** The paging of routes outside `resources/`. A size above the maximum is cut down to it. */
export const pageQuery = z.object({
  page: blankAsAbsent(idField('页码必须是正整数')),
  page_size: pageSize,
  limit: pageSize,
});
export type PageQuery = z.output<typeof pageQuery>;

const direction = z.enum(['ASC', 'DESC'], '排序方向必须是 ASC 或 DESC');

/** The sorting of routes outside `resources/`. With no `sort`, a route keeps its own order. */
export const sortingBy = <const Field extends string>(fields: Field[]) => ({
  sort: blankAsAbsent(z.enum(fields, '不支持按该字段排序')),
  order: blankAsAbsent(direction),
});

const BAD_RANGE = '范围必须是 [起始行, 结束行]，且起始行不能大于结束行';
const rowNumber = z.int(BAD_RANGE).min(0, BAD_RANGE).max(LIMITS.id, BAD_RANGE);

/** The query string of ra-data-simple-rest. */
export const resourceQuery = <Shape extends z.ZodRawShape, const Field extends string>(
  filter: Shape,
  sortFields: Field[],
) =>
  z.object({
    filter: blankAsAbsent(
      jsonText(
        z.strictObject(filter, {
          error: ({ code }) => (code === 'invalid_type' ? '筛选条件必须是 JSON 对象' : undefined),
        }),
      ),
    ),
    sort: blankAsAbsent(
      jsonText(
        z.tuple([z.enum(sortFields, '不支持按该字段排序'), direction], '排序必须是 [字段, 方向]'),
      ),
    ),
    range: blankAsAbsent(
      jsonText(
        z
          .tuple([rowNumber, rowNumber], BAD_RANGE)
          .refine(([first, last]) => first <= last, BAD_RANGE),
      ),
    ),
  });

export const isActiveFilter = blankAsAbsent(z.boolean('启用状态必须是 true 或 false'));
