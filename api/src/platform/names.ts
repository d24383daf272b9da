import { randomBytes } from 'node:crypto';
import { foldText } from '@contract';
import { badField } from './refusal';

interface Named {
  id: number;
  name: string;
  display_name: string;
}

/** A key for a role or product type whose maker gave only a label. */
export const madeUpName = (prefix: string): string => `${prefix}_${randomBytes(4).toString('hex')}`;

/** Refuses a key or label that another row has, in any letter case or width. */
export function requireFreeNames(subject: string, wanted: Partial<Named>, all: Named[]): void {
  const labels = { name: '标识', display_name: '名称' };
  for (const field of ['display_name', 'name'] as const) {
    const text = foldText(wanted[field] ?? '');
    if (all.some((other) => other.id !== wanted.id && foldText(other[field]) === text)) {
      throw badField(field, `该${subject}${labels[field]}已存在`, 'name_taken');
    }
  }
}
