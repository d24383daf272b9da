import { checkInput, termsInput } from '@contract';
import type { Checked, Instalment, TermEvent, TermsInput } from '@contract';

/** An instalment as it is typed. */
export interface TermRow {
  name: string;
  percent: string;
  when: TermEvent | 'date';
  days: string;
  date: string;
}

export const BLANK_ROW: TermRow = {
  name: '',
  percent: '',
  when: 'last_shipment',
  days: '',
  date: '',
};

export const rowOf = ({ name, percent, after, days, date = '' }: Instalment): TermRow => ({
  name,
  percent: String(percent),
  when: after ?? 'date',
  days: days ? String(days) : '',
  date,
});

/** Another order's fixed dates are left blank, since they would make this one due at once. */
export const copiedRows = (instalments: Instalment[]): TermRow[] =>
  instalments.map((instalment) => ({ ...rowOf(instalment), date: '' }));

/** Reads `30`, `３０` or `30%`. */
export const percentText = (typed: string) => typed.normalize('NFKC').replace(/[%\s]/g, '');

/** The first problem names its instalment, since the form shows one sentence for all of them. */
export function checkRows(rows: TermRow[]): Checked<TermsInput> {
  const undated = rows.findIndex(({ when, date }) => when === 'date' && !date);
  if (undated >= 0) return { errors: { instalments: `第 ${undated + 1} 期：请填写到期日期` } };
  const instalments = rows.map(({ name, percent, when, days, date }) => ({
    name,
    percent: percentText(percent),
    ...(when === 'date' ? { date } : { after: when, days }),
  }));
  const checked = checkInput(termsInput, { instalments });
  const [first] = Object.entries(checked.errors ?? {});
  if (!first) return checked;
  const index = first[0].split('.')[1];
  return { errors: { instalments: (index ? `第 ${Number(index) + 1} 期：` : '') + first[1] } };
}
