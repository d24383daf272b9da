import { z } from 'zod';
import {
  addDays,
  blankAsAbsent,
  calendarDay,
  keysOf,
  requiredText,
  sumBy,
  typedNumber,
  versionField,
} from '../common';

/** The events of an order after which an instalment can fall due. */
export const TERM_EVENT_LABELS = {
  placement: '下单审核通过',
  first_shipment: '首次发货',
  last_shipment: '全部发完',
} as const;
export type TermEvent = keyof typeof TERM_EVENT_LABELS;
export const TERM_EVENTS = keysOf(TERM_EVENT_LABELS);

export const TERM_LIMITS = { instalments: 8, name: 50, days: 3650 } as const;

/** An instalment has either `after` and `days`, or `date`. */
export const instalmentResponse = z.object({
  name: z.string(),
  percent: z.number(),
  after: z.enum(TERM_EVENTS).optional(),
  days: z.int().optional(),
  date: z.string().optional(),
});
export type Instalment = z.infer<typeof instalmentResponse>;

const WHOLE = 10_000;
const hundredthsOf = (percent: number) => Math.round(percent * 100);

const BAD_PERCENT = '比例必须大于 0、不超过 100，最多两位小数';
const percentField = z.preprocess(
  (given) => (typeof given === 'string' && /^\d+(\.\d+)?$/.test(given) ? Number(given) : given),
  z
    .number(BAD_PERCENT)
    .gt(0, BAD_PERCENT)
    .max(100, BAD_PERCENT)
    .refine((percent) => hundredthsOf(percent) / 100 === percent, BAD_PERCENT),
);

const BAD_DAYS = `天数必须是 0 到 ${TERM_LIMITS.days} 的整数`;
const instalmentField = z
  .object(
    {
      name: requiredText('款项名称', TERM_LIMITS.name),
      percent: percentField,
      after: blankAsAbsent(z.enum(TERM_EVENTS, '到期条件无效')),
      days: blankAsAbsent(
        typedNumber(z.int(BAD_DAYS).min(0, BAD_DAYS).max(TERM_LIMITS.days, BAD_DAYS)),
      ),
      date: blankAsAbsent(calendarDay('到期日期')),
    },
    '每一期都要有名称、比例和到期条件',
  )
  .refine(({ after, date }) => after ?? date, { path: ['after'], error: '请选择到期条件或日期' })
  .refine(({ after, days, date }) => !date || (!after && !days), {
    path: ['date'],
    error: '到期条件和固定日期只能填写一种',
  })
  .overwrite(({ name, percent, after, days = 0, date }) =>
    date ? { name, percent, date } : { name, percent, after, days },
  );

export const percentTotal = (instalments: readonly Pick<Instalment, 'percent'>[]): number =>
  sumBy(instalments, ({ percent }) => hundredthsOf(percent)) / 100;

export const termsInput = z.object({
  /** An empty list clears the terms. */
  instalments: z
    .array(instalmentField, '请填写付款条件')
    .max(TERM_LIMITS.instalments, `付款条件最多 ${TERM_LIMITS.instalments} 期`)
    .refine((all) => all.length === 0 || percentTotal(all) === 100, '各期比例合计必须是 100%'),
  /** The terms as the sender saw them. Finance's changes do not move the order's version. */
  expected_instalments: z
    .array(instalmentField, '核对的付款条件无效')
    .max(TERM_LIMITS.instalments, '核对的付款条件无效')
    .optional(),
  version: versionField,
});
export type TermsInput = z.output<typeof termsInput>;

/** Reads `首次发货后 30 天`, `全部发完时` or `2027-06-30`. */
export function describeWhenDue({ after, days, date = '' }: Instalment): string {
  return after ? TERM_EVENT_LABELS[after] + (days ? `后 ${days} 天` : '时') : date;
}

/** Reads `定金 30%（下单审核通过时）`. */
export const describeInstalment = (instalment: Instalment): string =>
  `${instalment.name} ${instalment.percent}%（${describeWhenDue(instalment)}）`;

/** Each instalment's fen. Shares are rounded down, and the last takes what that leaves. */
export function splitAmount(fen: number, terms: readonly Pick<Instalment, 'percent'>[]): number[] {
  // The largest amount times 10,000 is too large for a number to hold exactly.
  const shares = terms
    .slice(0, -1)
    .map(({ percent }) => Number((BigInt(fen) * BigInt(hundredthsOf(percent))) / BigInt(WHOLE)));
  return terms.length > 0 ? [...shares, fen - sumBy(shares, (share) => share)] : [];
}

/** The day on which an order first passed each event that it has passed. */
export type EventDays = Partial<Record<TermEvent, string>>;

/** The day on which an instalment falls due, or null while its event has not happened. */
export function dueDayOf({ after, days = 0, date }: Instalment, events: EventDays): string | null {
  const day = after && events[after];
  return date ?? (day ? addDays(day, days) : null);
}

/** Nothing happens to the order on the day that such an instalment falls due, so it is a to-do. */
export const needsReminder = ({ days, date }: Instalment): boolean => Boolean(days || date);
