import type { TextRun } from '../model';

/** A note is plain text, where a struck 900 before 950 would read 900950. */
export const noteText = (runs: TextRun[]): string =>
  runs
    .map(({ text, font }) => (font?.strike && text.trim() ? `［已划掉：${text}］` : text))
    .join('');

const TICKS = { checkbox: '☐☑▣', radio: '○◉◉' };

/** The state is 0 for off, 1 for on and 2 for mixed. */
export const tickOf = (kind: keyof typeof TICKS, state: number): string =>
  TICKS[kind].charAt(Math.min(state, 2));
