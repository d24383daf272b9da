/** The printed page: A4, with the table shrunk to its width. */
import { shownWidth } from '../measure';
import type { Column } from '../model';

const POINTS_PER_INCH = 72;
/** In inches, as are the margins. */
const A4 = { short: 8.27, long: 11.69 };
export const MARGINS = { left: 0.4, right: 0.4, top: 0.6, bottom: 0.6, header: 0.3, footer: 0.3 };

/** In characters: what fits across upright A4 while shrunk by no more than about a fifth. */
const WIDEST_UPRIGHT = 110;
/** In points, for one character of a column's width. It depends on the fonts that a PC has. */
const CHARACTER = { usual: 6, narrowest: 5.25 };
/** Printers round row heights up. */
const USABLE_SHARE = 0.96;

export function pageFor(columns: Column[]) {
  const width = shownWidth(columns);
  const isSideways = width > WIDEST_UPRIGHT;
  const [across, down] = isSideways ? [A4.long, A4.short] : [A4.short, A4.long];
  const scaleAt = (character: number) =>
    Math.min(1, ((across - MARGINS.left - MARGINS.right) * POINTS_PER_INCH) / (width * character));
  const paperHeight = (down - MARGINS.top - MARGINS.bottom) * POINTS_PER_INCH * USABLE_SHARE;
  return {
    orientation: isSideways ? 'landscape' : 'portrait',
    scale: scaleAt(CHARACTER.usual),
    /** In points: the rows that are sure to fit on one page. */
    room: paperHeight / scaleAt(CHARACTER.narrowest),
  };
}
