import { trimText } from '../common';

// Money is counted in whole fen, and travels as text in yuan: "12000.50".

/** The largest amount is 9,999,999,999.99 yuan. */
export const MAX_FEN = 999_999_999_999;

export function yuanOf(fen: number): string {
  const digits = String(Math.abs(fen)).padStart(3, '0');
  return `${fen < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** The inverse of `yuanOf`. It needs exactly two decimals. */
export const fenOf = (yuan: string): number => Number(yuan.replace('.', ''));

/** Reads `12,000.50`. */
export const groupedYuan = (yuan: string): string => yuan.replace(/\B(?=(\d{3})+\.)/g, ',');

/** Reads `¥12,000.50`, or `-¥12,000.50`. */
export const formatYuan = (yuan: string): string => groupedYuan(yuan).replace(/^-?/, '$&¥');

/** Separators must stand where people put them, so that `12,5` is never taken for 125. */
const TYPED_AMOUNT =
  /^(-?) ?(?:¥|rmb|人民币)? ?(-?)(\d*|[1-9]\d{0,2}(?:[, ]\d{3})+|[1-9]\d{0,3}(?:,\d{4})+)(?:\.(\d*))? ?([万w亿]?)(?:元整?|块)?$/;
const DECIMALS_OF: Record<string, number> = { 万: 6, w: 6, 亿: 10 };

const halfWidth = (text: string) =>
  text
    .replace(/[！-～￥\s]/g, (character) => character.normalize('NFKC'))
    .replace('。', '.')
    .replace('−', '-')
    .toLowerCase();

type Reading = { fen: number; problem?: undefined } | { fen?: undefined; problem: string };

/**
 * Parses `12,000.5`, `１２０００`, `￥12000` or `1.2万`. It works on the digits, so nothing is
 * rounded.
 */
export function readAmount(typed: string): Reading {
  const [, minus, innerMinus, whole = '', decimals = '', unit = ''] =
    TYPED_AMOUNT.exec(halfWidth(trimText(typed))) ?? [];
  if (!(whole + decimals) || (minus && innerMinus)) {
    return { problem: '请用数字填写，如 12000.50 或 1.2万' };
  }
  const places = DECIMALS_OF[unit] ?? 2;
  if (decimals.length > places) return { problem: '只能精确到分，最多两位小数' };
  const fen = Number(whole.replace(/\D/g, '') + decimals.padEnd(places, '0'));
  if (fen > MAX_FEN) return { problem: `不能超过 ${groupedYuan(yuanOf(MAX_FEN))} 元` };
  return { fen: minus || innerMinus ? 0 - fen : fen };
}
