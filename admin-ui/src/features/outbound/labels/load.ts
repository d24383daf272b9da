import { cutText, storedCode } from '@contract';
import type { Checked, LabelRange } from '@contract';
import { withExtras } from '@/shared/form/checks';

/** The vehicle and the labels of a shipment, as they are typed. */
export type LoadValues = {
  vehicle: string;
  /** One range to a line. */
  ranges: string;
  /** For the lines that name none. */
  model: string;
};

export const BLANK_LOAD: LoadValues = { vehicle: '', ranges: '', model: '' };

const CODE = '[0-9A-Za-z０-９Ａ-Ｚａ-ｚ]+';
const GAP = '[\\s,，]';
const LINE = new RegExp(
  `^(${CODE})(?:(?:\\s*[-~～－—–至到]+\\s*|${GAP}+)(${CODE}))?(?:${GAP}+([^-~～－—–至到\\s].*)?)?$`,
);

/** Reads `first ~ last model`, a single code, or rows from a spreadsheet. A line scanned twice counts once. */
export function readRanges({ ranges: text, model }: Pick<LoadValues, 'ranges' | 'model'>) {
  const ranges = new Map<string, LabelRange>();
  let problem: string | undefined;
  // react-admin turns an emptied input into null.
  for (const [index, typed] of (text || '').split(/[\r\n]/).entries()) {
    const line = typed.replace(/[\u200b-\u200f\u202a-\u202e\u2060]/g, '').trim();
    if (!line) continue;
    const [, first, last, own] = LINE.exec(line) ?? [];
    if (!first) {
      problem ??= `第 ${index + 1} 行“${cutText(line, 40)}”无法识别，请写成：起始号 ~ 结束号 型号`;
      continue;
    }
    const range = {
      first: storedCode(first),
      last: storedCode(last ?? first),
      model: own ?? (model || ''),
    };
    ranges.set(JSON.stringify(range), range);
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
