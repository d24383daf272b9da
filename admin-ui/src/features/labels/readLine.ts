import { isLabelCode, storedCode } from '@contract';
import type { LabelCodes } from '@contract';

const CODE = '[0-9A-Za-z０-９Ａ-Ｚａ-ｚ]+';
const SIGN = '[-~～〜－—–至到]';
const COMMA = '[,，、;；]';

/** Only a range sign or a table's next column joins two codes, and only a whole code ends a range. */
const CODES = new RegExp(
  `^(${CODE})(?:(?:\\s*${SIGN}+\\s*| *\\t\\s*)(${CODE})(?=$|\\s|${COMMA}))?(?=$|\\s|${COMMA})`,
);
const COMMAS = new RegExp(`^(?:\\s*${COMMA})+\\s*`);
const STARTS_WITH_SIGN = new RegExp(`^${SIGN}`);

const UNREADABLE = '无法识别，请写成：起始号 ~ 结束号 型号';

type Line = { codes: LabelCodes[]; model: string; problem?: undefined } | { problem: string };

/** The code or range that a text begins with, and what follows it. */
function leadingCodes(text: string) {
  const [whole, first, last] = CODES.exec(text) ?? [];
  if (!whole || !first) return undefined;
  const codes = { first: storedCode(first), last: storedCode(last ?? first) };
  return { codes, rest: text.slice(whole.length) };
}

/** Labels of one series have one length, and begin alike or are all digits. */
const areOfOneSeries = (one: string, other: string) =>
  one.length === other.length &&
  (one.slice(0, 2) === other.slice(0, 2) || /^\d+$/.test(one + other));

/**
 * Reads one line: codes and ranges separated by commas, and then their model. Text that could be
 * either a label or a model is queried, since a label mistaken for a model would be missing from
 * the register.
 */
export function readLine(line: string): Line {
  const start = leadingCodes(line);
  if (!start) return { problem: UNREADABLE };
  const { first } = start.codes;
  const codes = [start.codes];
  let { rest } = start;
  for (;;) {
    const followsComma = COMMAS.test(rest);
    rest = rest.replace(COMMAS, '').trim();
    if (STARTS_WITH_SIGN.test(rest)) return { problem: UNREADABLE };
    const next = leadingCodes(rest);
    if (!next || !isLabelCode(next.codes.first)) return { codes, model: rest };
    const code = next.codes.first;
    if (followsComma && code.length === first.length) {
      codes.push(next.codes);
      rest = next.rest;
    } else if (followsComma || areOfOneSeries(code, first)) {
      return {
        problem: `中，分不清 ${code} 是标志号还是型号。连号请用 ~ 连接，不连号的请分行；型号请填在“型号”一栏`,
      };
    } else {
      return { codes, model: rest };
    }
  }
}
