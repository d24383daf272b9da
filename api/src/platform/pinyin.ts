import { cutText, hasWords, squeezeText } from '@contract';

const SORT_KEY_LENGTH = 200;

// The ways to read a name multiply with each character that has two readings, so they are capped.
const MOST_READINGS = 32;
const CHARACTERS_READ_EVERY_WAY = 40;

const HAS_CHINESE = /\p{Script=Han}/u;
const PLAIN = { toneType: 'none', type: 'array', v: true } as const;

// Its dictionaries are large, so they are loaded when first needed.
const library = () => import('pinyin-pro');

/** Read by whole words, so that 重庆 is chong qing. Anything that is not Chinese stays as it is. */
const syllablesOf = async (name: string): Promise<string[]> =>
  (await library()).pinyin(squeezeText(name), PLAIN);

const knownInitials = new Map<string, string[]>();

/** `c` and `z` for 曾, which is read ceng or zeng. */
async function initialsOfCharacter(character: string): Promise<string[]> {
  if (!HAS_CHINESE.test(character)) return [];
  const known = knownInitials.get(character);
  if (known) return known;
  const [readings = []] = (await library()).polyphonic(character, PLAIN);
  const initials = [...new Set(readings.map((reading) => cutText(reading, 1)))];
  knownInitials.set(character, initials);
  return initials;
}

/**
 * `cjwj` and `zjwj` for 曾记五金. The likeliest reading comes first, then those that differ from it in
 * one character, then in two, and so on.
 */
async function initialsOf(name: string): Promise<string[]> {
  if (!HAS_CHINESE.test(name.normalize('NFKC'))) return [];
  const likeliest = (await syllablesOf(name)).map((syllable) => cutText(syllable, 1));
  const characters = [...cutText(squeezeText(name), CHARACTERS_READ_EVERY_WAY)];
  const others: { at: number; initial: string }[] = [];
  for (const [at, character] of characters.entries()) {
    for (const initial of await initialsOfCharacter(character))
      if (initial !== likeliest[at]) others.push({ at, initial });
  }
  const readings = [{ initials: likeliest.slice(0, characters.length), changedAt: -1 }];
  for (const { initials, changedAt } of readings) {
    for (const { at, initial } of others) {
      if (at > changedAt && readings.length < MOST_READINGS)
        readings.push({ initials: initials.with(at, initial), changedAt: at });
    }
  }
  return [likeliest, ...readings.slice(1).map(({ initials }) => initials)].map((initials) =>
    initials.join(''),
  );
}

/** The names, each followed by its pinyin initials: all that a search finds them by. */
export async function withInitials(names: string[]): Promise<string[]> {
  const texts: string[] = [];
  for (const name of names) texts.push(name, ...(await initialsOf(name)));
  return texts;
}

/** The rows whose names, or the initials of those, have every word. For lists that are kept short. */
export async function rowsNamed<T>(rows: T[], namesOf: (row: T) => string[], search: string) {
  const found: T[] = [];
  for (const row of rows) if (hasWords(await withInitials(namesOf(row)), search)) found.push(row);
  return found;
}

/** Compared by code point, as both databases do, these keys give pinyin order. */
export const sortKeyOf = async (name: string): Promise<string> =>
  cutText(`${(await syllablesOf(name)).join(' ')}  ${name}`, SORT_KEY_LENGTH);
