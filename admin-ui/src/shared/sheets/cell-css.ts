import type { CSSProperties } from 'react';
import type { Cell, Font } from '@/spreadsheets/model';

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

export function cellCss({ value, style }: Cell): CSSProperties {
  const { fill, borders, alignment = {} } = style;
  const line = (side: 'left' | 'right' | 'top' | 'bottom') =>
    // Where two cells meet, a double line wins over the grid's solid one; at 1px they look alike.
    borders?.[side] && `1px double ${css(borders[side].color) ?? '#555'}`;
  return {
    backgroundColor: fill?.pattern === 'solid' ? css(fill.color) : undefined,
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
