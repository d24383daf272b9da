import type { z } from 'zod';
import type { FieldErrors } from './errors';
import { cutText } from './text';

/** The message for a field that has none of its own. zod's Chinese messages are half English. */
function sentenceFor(issue: z.core.$ZodRawIssue): string {
  const subject = issue.path?.length ? `字段 ${issue.path.join('.')} ` : '请求内容';
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? `${subject}不能为空` : `${subject}的格式不正确`;
    case 'invalid_value':
      return `${subject}只能是 ${issue.values.map(String).join('、')}`;
    case 'too_big':
      return `${subject}不能超过 ${issue.maximum}`;
    case 'too_small':
      return `${subject}不能小于 ${issue.minimum}`;
    case 'unrecognized_keys':
      return `不支持的字段：${cutText(issue.keys.slice(0, 5).join('、'), 200)}`;
    default:
      return `${subject}的格式不正确`;
  }
}

const MAX_REPORTED_ISSUES = 100;

export type Checked<T> =
  { data: T; errors?: undefined } | { data?: undefined; errors: FieldErrors };

/** Parses input, or gives the first problem of each field. Server and browser both use it. */
export function checkInput<S extends z.ZodType>(schema: S, input: unknown): Checked<z.output<S>> {
  const result = schema.safeParse(input, { error: sentenceFor });
  if (result.success) return { data: result.data };
  const errors: FieldErrors = {};
  for (const issue of result.error.issues.slice(0, MAX_REPORTED_ISSUES)) {
    errors[issue.path.join('.') || 'non_field_errors'] ??= issue.message;
  }
  return { errors };
}
