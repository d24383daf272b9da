import { squeezeText } from '../common';

/** The form in which customers' names are compared. */
export const customerKey = (name: string): string => squeezeText(name);

const LEGAL_FORM = /(集团|股份|有限|责任|公司)+$/;
const SHORTEST_PART = 3;
const SHORTEST_WITH_TYPO = 4;

/** A customer's key without its punctuation, and without an ending such as 有限公司. */
const coreOf = (key: string) => key.replace(/\p{P}/gu, '').replace(LEGAL_FORM, '');

/** Whether one character was replaced, added or left out, or two neighbours were swapped. */
function isOneSlipApart(shorter: string, longer: string): boolean {
  let at = 0;
  while (at < shorter.length && shorter[at] === longer[at]) at++;
  const rest = longer.slice(at + 1);
  const swapped = longer.charAt(at + 1) + longer.charAt(at) + longer.slice(at + 2);
  return [shorter.slice(at), shorter.slice(at + 1)].includes(rest) || shorter.slice(at) === swapped;
}

/** Whether two customer keys may well be one customer: 宏远建设 and 宏运建设有限公司. */
export function areSimilar(one: string, other: string): boolean {
  const [shorter = '', longer = ''] = [coreOf(one), coreOf(other)].sort(
    (a, b) => a.length - b.length,
  );
  if (shorter === longer) return shorter !== '';
  return (
    (shorter.length >= SHORTEST_PART && longer.includes(shorter)) ||
    (shorter.length >= SHORTEST_WITH_TYPO && isOneSlipApart(shorter, longer))
  );
}
