import { cutText } from '@contract';
import type { Checked, LabelRange } from '@contract';
import { withExtras } from '@/shared/form/checks';
import { readLine } from './readLine';

/** The vehicle and the labels of a shipment, as they are typed. */
export type LoadValues = {
  vehicle: string;
  /** Each line of the text holds one range. */
  ranges: string;
  /** The model of any line that does not name its own. */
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

/**
 * Reads the typed ranges and then runs the form's check. A line that cannot be read is reported.
 */
export function checkWithLoad<Data>(
  values: LoadValues,
  check: (load: { vehicle: string; ranges: LabelRange[] }) => Checked<Data>,
): Checked<Data> {
  const { ranges, problem } = readRanges(values);
  return withExtras(check({ vehicle: values.vehicle, ranges }), {}, { ranges: problem });
}
