import type { CSSProperties } from 'react';
import type { Cell, Font, Style } from '@/spreadsheets/model';

const HORIZONTAL: Record<string, CSSProperties['textAlign']> = {
  left: 'left',
  right: 'right',
  center: 'center',
  distributed: 'center',
};
const VERTICAL: Record<string, string> = { top: 'top', bottom: 'bottom' };
const POSITIONS: Record<string, string> = { superscript: 'super', subscript: 'sub' };
const STACKED_TEXT = 255;

const css = (hex: string | undefined) => hex && `#${hex}`;

export function fontCss(font: Font = {}): CSSProperties {
  const lines = [font.underline && 'underline', font.strike && 'line-through'];
  const position = POSITIONS[font.position ?? ''];
  return {
    color: css(font.color),
    // A little under Excel's size, since screen fonts run wider than 宋体.
    fontSize: font.size && font.size * (position ? 0.85 : 1.2),
    fontWeight: font.bold ? 700 : 400,
    fontStyle: font.italic ? 'italic' : 'normal',
    textDecoration: lines.filter(Boolean).join(' ') || undefined,
    verticalAlign: position,
  };
}

/** Diagonal lines, over a hatching that stands for any of Excel's patterns. */
function backgroundLines({ borders = {}, fill }: Style): string | undefined {
  const ink = css(borders.diagonal?.color) ?? '#000';
  const stops = `transparent calc(50% - 1px), ${ink} 50%, transparent calc(50% + 1px)`;
  const hatch = `${css(fill?.color) ?? '#000000'}66`;
  const layers = [
    borders.diagonal && borders.diagonalDown && `linear-gradient(to top right, ${stops})`,
    borders.diagonal && borders.diagonalUp && `linear-gradient(to bottom right, ${stops})`,
    fill &&
      fill.pattern !== 'solid' &&
      `repeating-linear-gradient(135deg, ${hatch} 0 1px, transparent 1px 4px)`,
  ];
  return layers.filter(Boolean).join(', ') || undefined;
}

export function cellCss({ value, style }: Cell): CSSProperties {
  const { fill, borders, alignment = {} } = style;
  const line = (side: 'left' | 'right' | 'top' | 'bottom') => {
    const border = borders?.[side];
    // Where two cells meet, a double line wins over the grid's solid one; this thin, they look alike.
    const pixels = /^(medium|thick)/.test(border?.style ?? '') ? 2 : 1;
    return border && `${pixels}px double ${css(border.color) ?? '#555'}`;
  };
  return {
    backgroundColor: fill?.pattern === 'solid' ? css(fill.color) : css(fill?.background),
    backgroundImage: backgroundLines(style),
    textAlign:
      HORIZONTAL[alignment.horizontal ?? ''] ?? (typeof value === 'number' ? 'right' : undefined),
    verticalAlign: VERTICAL[alignment.vertical ?? ''],
    whiteSpace: typeof value === 'number' ? 'pre' : undefined,
    writingMode: alignment.textRotation === STACKED_TEXT ? 'vertical-rl' : undefined,
    borderLeft: line('left'),
    borderRight: line('right'),
    borderTop: line('top'),
    borderBottom: line('bottom'),
  };
}
