import { foldText } from '@contract';
import type { PlainCell } from '../index';

/** A cell's value in the form that the server takes, or why it cannot be read. */
export type Reading = { value?: string | number; problem?: string };

/** Not NFKC, which would also turn 10² into 102. */
export const narrow = (text: string) => text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));

/** What people, and Excel's accounting format, write for "none". */
export const NONE = /^(-+|[—–]+|\/|无)$/;

/** As a pattern for folded text, in which ㎡ is m2. */
export const AREA_UNIT = 'm\\^?2|平方米?|平米?';
const AREA_OR_MONEY = new RegExp(`${AREA_UNIT}|[元¥$]`);

/** 1.200 is 1,200 to some people and 1.2 to others. */
export const AMBIGUOUS_POINT = /^[1-9]\d{0,2}\.\d{3}$/;

export function readQuantity({ text, number }: PlainCell): Reading {
  const typed = narrow(text).replace(/\s*[樘套个件]$/, '');
  // A number format may add the unit, and then the stored value alone would pass for a count.
  if (AREA_OR_MONEY.test(foldText(text))) return { problem: '这是面积或金额，请填写樘数' };
  if (AMBIGUOUS_POINT.test(typed)) {
    return { problem: '分不清其中的点是小数点还是千位分隔符，请只填整数' };
  }
  // The stored value, since a format may show 2.5 as 3. A formula may leave it a hair off.
  if (number !== undefined && !typed.includes('%')) return { value: Number(number.toFixed(9)) };
  if (NONE.test(typed)) return { value: 0 };
  // An unquoted 1,000 in a CSV would otherwise pass as 1 ordered and 0 received.
  if (/^0\d\d$/.test(typed)) return { problem: '像是被千位分隔符拆开的数，请去掉数量中的逗号' };
  const digits = /^(\d+|[1-9]\d{0,2}(?:[,\s']\d{3})+)(?:\.0+)?$/.exec(typed)?.[1];
  return { value: digits ? Number(digits.replace(/\D/g, '')) : NaN };
}

const TIME_OF_DAY = /[\sT]\d{1,2}:\d\d(:\d\d(\.\d+)?)?$/;
const YEAR_FIRST = /^(\d{4})\s*[-/.年]\s*(\d\d?)\s*[-/.月]\s*(\d\d?)\s*[日号]?$/;
const RUN_TOGETHER = /^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})$/;

const isoDay = (parts: (string | number | undefined)[]) =>
  parts.map((part) => String(part).padStart(2, '0')).join('-');

export function readDay({ text, date }: PlainCell): Reading {
  if (date) return { value: date.slice(0, 10) };
  const typed = narrow(text).replace(TIME_OF_DAY, '').trim();
  if (NONE.test(typed)) return {};
  const inOrder = YEAR_FIRST.exec(typed) ?? RUN_TOGETHER.exec(typed);
  if (inOrder) return { value: isoDay(inOrder.slice(1)) };

  const rewrite = (cause: string) => ({ problem: `${cause}，请按 2026-03-01 的样式填写` });
  const [, first, second, year] = YEAR_LAST.exec(typed) ?? [];
  if (year) {
    const [low, high] = [Math.min, Math.max].map((pick) => pick(Number(first), Number(second)));
    return low === high || Number(high) > 12
      ? { value: isoDay([year, low, high]) }
      : rewrite(`分不清是 ${low} 月 ${high} 日还是 ${high} 月 ${low} 日`);
  }
  if (/^\d\d?[-/.月]\d\d?[日号]?$/.test(typed)) return rewrite('缺少年份');
  if (/^\d\d?[-/.年]\d\d?[-/.月]\d\d?[日号]?$/.test(typed)) return rewrite('年份不是四位数');
  if (/^\d{5}$/.test(typed)) return rewrite('这是数字而不是日期');
  return { value: typed };
}

const SCIENTIFIC = /^\d(\.\d+)?e\+\d+$/i;
/** Excel keeps 15 digits of a number, and turns the rest into zeros. */
const TOO_LONG_FOR_EXCEL = 1e15;

/** Reads digits that name something, such as an order number, and that Excel may have damaged. */
export function readCode({ text, number, date }: PlainCell): Reading {
  const retype = (cause: string) => ({ problem: `${cause}，请把该列设为文本格式后重新填写` });
  if (date) return retype('Excel 把它变成了日期');
  if (number !== undefined && number >= TOO_LONG_FOR_EXCEL) {
    return retype('Excel 只保留数字的前 15 位，后几位可能已丢失');
  }
  if (!SCIENTIFIC.test(text)) return { value: narrow(text).replace(/^'(?=\d+$)/, '') };
  return number === undefined
    ? retype('Excel 把它存成了科学计数法，后几位已丢失')
    : { value: String(number) };
}

const FORMULA_ERROR = /^#(未计算|N\/A|NAME\?|(REF|VALUE|DIV\/0|NUM|NULL|SPILL)!)$/;
const DITTO = /^(同上|[〃"＂“”″]|'')$/;

/** What Excel shows, and copies, for a number that is wider than its column. */
export const TOO_NARROW = /^#+$/;

/** Why a cell holds no value of its own, whatever its column. */
export function placeholderProblem({ text }: PlainCell): string | undefined {
  if (FORMULA_ERROR.test(text)) return '公式没有算出结果，请直接填写内容';
  if (TOO_NARROW.test(text)) return '列太窄，只显示了 ###，请把该列拉宽后重新复制或保存';
  return DITTO.test(text) ? '请直接填写内容，不要写“同上”或同上符号' : undefined;
}
