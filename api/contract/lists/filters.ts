import { z } from 'zod';
import { blankAsAbsent } from '../common';

/**
 * Programs may still send `match`. It has no effect, but a resource refuses any filter that it does
 * not know.
 */
export const ignoredFilter = { match: blankAsAbsent(z.literal('words', 'match 只能是 words')) };

export const viewField = blankAsAbsent(z.literal('summary', 'view 只能是 summary'));

/** With `total=capped`, a list need not count years of matches to show one page of them. */
export const totalField = blankAsAbsent(z.literal('capped', 'total 只能是 capped'));
