import { cutText } from '@contract';
import type { Checked, LabelRange } from '@contract';
import { withExtras } from '@/shared/form/checks';
import { readLine } from './readLine';

/** The vehicle and the labels of a shipment, as they are typed. */
export type LoadValues = {
  vehicle: string;
  /** One range to a line. */
  ranges: string;
  /** For the lines that name none. */
  model: string;
};

export const BLANK_LOAD: LoadValues = { vehicle: '', ranges: '', model: '' };

/** Reads typed lines, scans, or rows from a spreadsheet. A label that is scanned twice counts once. */
export function readRanges({ ranges: text, model }: Pick<LoadValues, 'ranges' | 'model'>) {
  const ranges = new Map<string, LabelRange>();
  let problem: string | undefined;
  // react-admin turns an emptied input into null.
  for (const [index, typed] of (text || '').split(/\r\n?|\n/).entries()) {
    const line = typed.replace(/[\u200b-\u200f\u202a-\u202e\u2060]/g, '').trim();
    if (!line) continue;
    const read = readLine(line);
    if (read.problem !== undefined) {
      problem ??= `第 ${index + 1} 行“${cutText(line, 40)}”${read.problem}`;
      continue;
    }
    for (const codes of read.codes) {
      const range = { ...codes, model: read.model || model || '' };
      ranges.set(JSON.stringify(range), range);
    }
  }
  return { ranges: [...ranges.values()], problem };
}

/** Runs a form's check with the typed ranges read, and reports a line that cannot be. */
export function checkWithLoad<Data>(
  values: LoadValues,
  check: (load: { vehicle: string; ranges: LabelRange[] }) => Checked<Data>,
): Checked<Data> {
  const { ranges, problem } = readRanges(values);
  return withExtras(check({ vehicle: values.vehicle, ranges }), {}, { ranges: problem });
}
