const NUMERALS = {
  '1': { digits: '〇一二三四五六七八九', units: ['', '十', '百', '千'] },
  '2': { digits: '零壹贰叁肆伍陆柒捌玖', units: ['', '拾', '佰', '仟'] },
};
type Numerals = (typeof NUMERALS)['1'];

const spellDigits = (text: string, { digits }: Numerals) =>
  text.replace(/\d/g, (digit) => digits.charAt(Number(digit)));

function spellWhole(whole: number, numerals: Numerals): string {
  const { digits, units } = numerals;
  if (whole < 10) return digits.charAt(whole);
  const [size, unit] =
    whole >= 1e8
      ? [1e8, '亿']
      : whole >= 1e4
        ? [1e4, '万']
        : [10 ** (String(whole).length - 1), units[String(whole).length - 1]];
  const rest = whole % size;
  const gap = rest < size / 10 ? digits.charAt(0) : '';
  const tail = rest === 0 ? '' : gap + spellWhole(rest, numerals);
  return spellWhole(Math.floor(whole / size), numerals) + unit + tail;
}

/** Applies a format's `[DBNum1]` (二〇二六年三月) or `[DBNum2]` (壹仟贰佰) to its output. */
export function withChineseNumerals(text: string, format: string, isDate: boolean): string {
  const kind = /\[DBNum([12])\]/i.exec(format)?.[1];
  if (kind !== '1' && kind !== '2') return text;
  const numerals = NUMERALS[kind];
  if (isDate) {
    return text.replace(/\d+/g, (part) =>
      part.length > 2
        ? spellDigits(part, numerals)
        : spellWhole(Number(part), numerals).replace(/^一十/, '十'),
    );
  }
  if (!/General/i.test(format)) return spellDigits(text, numerals);
  return text.replace(
    /(\d+)(\.\d+)?/,
    (_, whole: string, fraction: string = '') =>
      spellWhole(Number(whole), numerals) + spellDigits(fraction, numerals),
  );
}
