import { foldText } from '@contract';
import type { Person } from '@contract';

const EMAIL_ADDRESS = /\w@[\w-]+\.[a-z]/g;
const QUOTED_LENGTH = 8;

/** The length of the person's name or username with which the text begins, or 0. */
function nameLength(text: string, { full_name, username }: Person): number {
  const names = [full_name, username]
    .map(foldText)
    // `@wangda` must not mention a user called wang.
    .filter(
      (name) => text.startsWith(name) && !(/\w$/.test(name) && /^\w/.test(text.slice(name.length))),
    );
  return Math.max(0, ...names.map((name) => name.length));
}

/**
 * Finds the people whom a text mentions with @, and each @ that matches nobody. `@王丽华` does not
 * also mention 王丽. If several people share a name, it means those in `chosen`, or all of them if
 * none is.
 */
export function typedMentions(text: string, people: readonly Person[], chosen: number[] = []) {
  const ids: number[] = [];
  const unmatched: string[] = [];
  for (const after of foldText(text).replace(EMAIL_ADDRESS, '').split('@').slice(1)) {
    const rest = after.trimStart();
    const longest = Math.max(1, ...people.map((person) => nameLength(rest, person)));
    const named = people.filter((one) => nameLength(rest, one) === longest).map(({ id }) => id);
    if (!named.some((id) => chosen.includes(id))) ids.push(...named);
    // Drawings write a spacing as `@200`, which is not a mention.
    if (named.length > 0 || /^\d/.test(rest)) continue;
    const [word = ''] = rest.split(/[\s,.:;?!、。]/);
    unmatched.push(`@${[...word].slice(0, QUOTED_LENGTH).join('')}`);
  }
  return { ids, unmatched };
}
