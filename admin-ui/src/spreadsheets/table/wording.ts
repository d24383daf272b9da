import { cutText } from '@contract';
import { columnName } from '../addresses';

export const columnLetter = (column: number) => columnName(column - 1);

export const quoted = (texts: string[]) => texts.map((text) => `“${cutText(text, 40)}”`).join('、');

const MOST_LISTED = 10;

export const listed = (items: (string | number)[]) =>
  items.slice(0, MOST_LISTED).join('、') + (items.length > MOST_LISTED ? ' 等' : '');
