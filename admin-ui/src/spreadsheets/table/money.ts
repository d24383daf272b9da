import { readAmount } from '@contract';
import type { PlainCell } from '../index';
import { AMBIGUOUS_POINT, narrow, NONE } from './values';

type MoneyReading = { fen?: number; problem?: string };

const TEN_THOUSAND = 10_000;

/**
 * A cell's money in fen, not rounded, so that rows add up as they do in Excel. A dash gives none.
 * `inTenThousands` says that the column is headed 万元.
 */
export function readFen({ text, number }: PlainCell, inTenThousands: boolean): MoneyReading {
  const typed = narrow(text);
  if (NONE.test(typed.replace(/^[¥￥]\s*/, ''))) return {};
  if (/[%$€£]/.test(typed)) return { problem: '这不是人民币金额' };
  if (AMBIGUOUS_POINT.test(typed.replace(/^-/, '')) && !inTenThousands) {
    return { problem: '分不清其中的点是小数点还是千位分隔符，金额最多两位小数' };
  }
  const hasOwnUnit = /[万亿元块w]/i.test(typed);
  if (number === undefined) return readAmount(inTenThousands && !hasOwnUnit ? `${typed}万` : typed);
  const fen = number * 100;
  if (!typed.includes('万'))
    return { fen: inTenThousands && !hasOwnUnit ? fen * TEN_THOUSAND : fen };
  // A format may show 1.2 as 1.2万, or 12000 as 1.2万. What it shows tells which is stored.
  const shown = readAmount(typed);
  if (shown.fen === undefined) return shown;
  const isStoredInYuan = Math.abs(fen - shown.fen) < Math.abs(fen * TEN_THOUSAND - shown.fen);
  return { fen: isStoredInYuan ? fen : fen * TEN_THOUSAND };
}
