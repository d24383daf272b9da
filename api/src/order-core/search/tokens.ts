// The full-text indexes of both databases find words by their start, but Chinese is written with no
// spaces. So every character begins a token, and a search for any part of a text is a prefix search.
// Tokens are hashes, which may collide: the index only narrows a search, and the text decides it.

const CHARACTERS_PER_TOKEN = 6;

/**
 * Encodes one character of a token. The first two get two digits each, so that short words narrow a
 * search too.
 */
function digitsOf(character: string, position: number): string {
  const width = position < 2 ? 2 : 1;
  return ((character.codePointAt(0) ?? 0) % 36 ** width).toString(36).padStart(width, '0');
}

/** The x keeps a token above MySQL's minimum length, and off its list of stop words. */
const tokenAt = (characters: string[], start: number): string =>
  `x${characters
    .slice(start, start + CHARACTERS_PER_TOKEN)
    .map(digitsOf)
    .join('')}`;

/** Each line of the text is one field, and no token spans two. */
export function tokensOf(text: string): Set<string> {
  const tokens = new Set<string>();
  for (const line of text.split('\n')) {
    const characters = [...line];
    for (const start of characters.keys()) tokens.add(tokenAt(characters, start));
  }
  return tokens;
}

/**
 * Returns the token prefixes that any text with this word must have. They come from the word's end,
 * its rarest part.
 */
export function prefixesOf(word: string): string[] {
  const characters = [...word];
  const last = Math.max(0, characters.length - CHARACTERS_PER_TOKEN);
  const starts = new Set([last, Math.max(0, last - CHARACTERS_PER_TOKEN / 2)]);
  return [...starts].map((start) => tokenAt(characters, start));
}
