import { displayName } from '@contract';
import type { Person } from '@contract';

/** Whom a text names with @, as people do in a chat. `@王丽华` is not also 王丽. */
export function typedMentions(text: string, people: readonly Person[]): number[] {
  return text
    .split(/[@＠]/)
    .slice(1)
    .flatMap((rest) => {
      const named = people.filter((person) => rest.startsWith(displayName(person)));
      const longest = Math.max(...named.map((person) => displayName(person).length));
      return named.filter((person) => displayName(person).length === longest).map(({ id }) => id);
    });
}
