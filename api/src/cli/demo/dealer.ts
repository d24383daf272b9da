import { canvas } from './photo';

export const DEALER = {
  name: '宏达门业',
  contact: '周老板',
  delivery_address: '北郊建材市场 B 区 12 号',
};

const SIZES = [
  { width: 970, height: 2080, quantity: 2 },
  { width: 1170, height: 2080, quantity: 1 },
];

/** Three doors, as a dealer orders them: by size, and with no marks. */
export const DEALER_DOORS = SIZES.map((size) => ({
  ...{ building: '', mark: '', rating: '乙级', hand: '', remarks: '' },
  ...size,
  product_type_names: ['frame_and_leaf'],
}));

/** Each glyph is five rows of three dots. */
const GLYPHS: Record<string, string> = {
  0: '111101101101111',
  1: '010110010010111',
  2: '111001111100111',
  7: '111001001010010',
  8: '111101111101111',
  9: '111101111001111',
  x: '000101010101000',
  '=': '000111000111000',
};
const DOT = 7;
const INK = '1f3a7a';
const PAPER = 'f7f2e2';

/** A PNG of the note on which the dealer has sketched the doors. */
export function dealersNote(): Buffer {
  const { paint, png } = canvas();
  paint('7a5c40', 0, 0, 640, 400);
  paint(PAPER, 30, 20, 580, 360);
  for (const [row, { width, height, quantity }] of SIZES.entries()) {
    const top = 50 + row * 165;
    const across = Math.round(width / 16);
    paint(INK, 60, top, across, 130);
    paint(PAPER, 63, top + 3, across - 6, 124);
    paint(INK, 44 + across, top + 64, 9, 3);
    for (const [place, glyph] of [...`${width}x${height} = ${quantity}`].entries()) {
      for (const [dot, isInked] of [...(GLYPHS[glyph] ?? '')].entries()) {
        const [x, y] = [place * 4 + (dot % 3), Math.floor(dot / 3)];
        if (isInked === '1') paint(INK, 180 + x * DOT, top + 48 + y * DOT, DOT, DOT);
      }
    }
  }
  return png();
}
