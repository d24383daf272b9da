import { z } from 'zod';
import { blankAsAbsent } from '../common';

/** A resource refuses a filter that it does not know, so this one is named, and has no effect. */
export const ignoredFilter = { match: blankAsAbsent(z.literal('words', 'match 只能是 words')) };

export const viewField = blankAsAbsent(z.literal('summary', 'view 只能是 summary'));
