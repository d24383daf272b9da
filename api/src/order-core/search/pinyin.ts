import { squeezeText } from '../../../contract';

const SORT_KEY_LENGTH = 200;

/** Read by whole words, so that 重庆 is chong qing. Anything that is not Chinese stays as it is. */
async function syllablesOf(name: string): Promise<string[]> {
  // Its dictionaries are large, so they are loaded when first needed.
  const { pinyin } = await import('pinyin-pro');
  return pinyin(squeezeText(name), { toneType: 'none', type: 'array', v: true });
}

/** `bjhy3hl` for 滨江花园3号楼. */
export const initialsOf = async (name: string): Promise<string> =>
  (await syllablesOf(name)).map(([first]) => first).join('');

/** Compared by code point, as both databases do, these keys give pinyin order. */
export async function sortKeyOf(name: string): Promise<string> {
  const key = `${(await syllablesOf(name)).join(' ')}  ${name}`;
  return [...key].slice(0, SORT_KEY_LENGTH).join('');
}
