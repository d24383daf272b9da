/** Readers for the kinds of cell that only the go-live lists have. */
import type { TableCell } from '../table/table-rows';
import { narrow, NONE, readCode } from '../table/values';
import type { Reading } from '../table/values';
import { STRANGERS } from './context';
import type { Reader } from './context';

/** Text in which a dash or 无 means that there is none. */
export const readOptional = ({ text }: TableCell): Reading =>
  NONE.test(narrow(text)) ? {} : { value: text };

const GROUPED_MOBILE = /^(1\d([,.\s]\d{3}){3}|1\d\d([-\s]\d{4}){2})$/;
const WHOLE_PHONE = /^(1\d{10}|[48]00\d{7}|\d{1,9}|861\d{10})$/;

/** A number cell may show separators or decimals, and has dropped the 0 of an area code. */
export function readPhone(cell: TableCell): Reading {
  const { text, number } = cell;
  if (number === undefined && GROUPED_MOBILE.test(text)) return { value: text.replace(/\D/g, '') };
  if (number === undefined) return readOptional(cell).value ? readCode(cell) : {};
  if (text.startsWith('0')) return readCode(cell);
  return WHOLE_PHONE.test(String(number))
    ? { value: String(number) }
    : { problem: '不是完整的电话号码，区号的 0 可能丢了。请把该列设为文本格式后重新填写' };
}

export const joinContact = ({ contact, phone }: Record<string, Reading['value']>) =>
  String(contact).includes(String(phone)) ? contact : [contact, phone].filter(Boolean).join(' ');

/** Reads the name of a salesman or an owner. */
export const personReader =
  ({ answers }: Reader) =>
  (cell: TableCell): Reading =>
    answers[STRANGERS]?.includes(cell.text) ? {} : readOptional(cell);
