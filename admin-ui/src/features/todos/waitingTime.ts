import { describeSpan } from '@/shared/text/spans';

/** Reads `已等 3 天`, or 刚刚. */
export function describeWait(since: string, now: number): string {
  const span = describeSpan(since, now);
  return span ? `已等 ${span}` : '刚刚';
}
