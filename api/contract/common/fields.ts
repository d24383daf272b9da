import { z } from 'zod';
import { LIMITS } from './limits';
import { characterCount, parseWholeNumber, trimText } from './text';

/** Matches control characters other than tabs and line breaks, and unpaired surrogates. */
const UNSTORABLE = /[^\P{Cc}\t\n\r]|\p{Cs}/u;

/** Word copies a line break as a vertical tab, and a page break as a form feed. */
const LINE_BREAKS = /\r\n?|[\v\f]/g;

function trimmedText(label: string, max: number, missing: string) {
  return z
    .string({ error: ({ input }) => ((input ?? null) === null ? missing : `${label}必须是文字`) })
    .overwrite((text) => trimText(text).replace(LINE_BREAKS, '\n'))
    .refine((text) => !UNSTORABLE.test(text), `${label}含有无法保存的控制字符`)
    .refine((text) => characterCount(text) <= max, `${label}不能超过${max}个字符`);
}

export const requiredText = (label: string, max: number, missing = `请填写${label}`) =>
  trimmedText(label, max, missing).min(1, missing);

/** Text that may be left out or cleared. Forms clear a field by sending null. */
export const optionalText = (label: string, max: number) =>
  z.preprocess((value) => value ?? '', trimmedText(label, max, `请填写${label}`)).optional();

/** Forms and query strings send numbers as text. */
export const typedNumber = <S extends z.ZodType>(schema: S) =>
  z.preprocess((value) => (typeof value === 'string' ? parseWholeNumber(value) : value), schema);

/** Forms and query strings send an untouched optional field as an empty string or null. */
export const blankAsAbsent = <S extends z.ZodType>(schema: S) =>
  z
    .preprocess((value) => (value === '' ? undefined : (value ?? undefined)), schema.optional())
    .optional();

/** Multipart forms and query strings send structured values as JSON text. */
export const jsonText = <S extends z.ZodType>(schema: S) =>
  z.preprocess((value) => {
    if (typeof value !== 'string') return value;
    try {
      return JSON.parse(value) as unknown;
    } catch {
      return value;
    }
  }, schema);

export const idField = (message = '编号必须是正整数') =>
  typedNumber(z.int(message).min(1, message).max(LIMITS.id, message));

/** Multipart forms send a checkbox as the text `true` or `false`. */
export const flagField = (name: string) =>
  blankAsAbsent(jsonText(z.boolean(`${name} 必须是 true 或 false`)));

export const versionField = blankAsAbsent(idField('版本号必须是正整数'));

export const calendarDay = (label: string) =>
  z.iso
    .date(`${label}必须是有效日期，格式如 2026-03-01`)
    .refine((day) => day >= '1970' && day < '3000', `${label}必须在 1970 年到 2999 年之间`);

export const versionInput = z.object({ version: versionField });
export type VersionInput = z.output<typeof versionInput>;

export const isActiveField = z.boolean('启用状态必须是 true 或 false');
