import { z } from 'zod';
import { contactDetailsInput } from '../account';
import {
  LIMITS,
  blankAsAbsent,
  calendarDay,
  optionalText,
  requiredText,
  typedNumber,
} from '../common';
import { createCustomerInput } from '../customers';
import { UNIDENTIFIED, doorLineInput, isIdentified } from '../doors';
import { amountField, fenOf, moneyField } from '../money';
import { createOrderInput } from '../orders';
import {
  IMPORT_CUSTOMER_LABELS,
  IMPORT_LABELS,
  IMPORT_LISTS,
  IMPORT_LIST_NAMES,
  IMPORT_USER_LABELS,
} from './lists';
import type { ImportField, ImportList } from './lists';

const MALFORMED = '该行的格式不正确';

function quantity(field: ImportField, least: number) {
  const sentence = `${IMPORT_LABELS[field]}必须是 ${least} 到 ${LIMITS.quantity} 的整数`;
  return typedNumber(z.int(sentence).min(least, sentence).max(LIMITS.quantity, sentence));
}

const NO_ROLE = '请填写角色';

export const importUser = z.object(
  {
    username: requiredText(IMPORT_USER_LABELS.username, LIMITS.name),
    /** Each is a role's `name` or its `display_name`. */
    roles: z
      .array(requiredText(IMPORT_USER_LABELS.roles, LIMITS.name), NO_ROLE)
      .min(1, NO_ROLE)
      .max(LIMITS.items, `角色不能超过${LIMITS.items}个`),
    ...contactDetailsInput.omit({ email: true }).shape,
  },
  MALFORMED,
);
export type ImportUser = z.output<typeof importUser>;

export const importCustomer = z.object(
  {
    ...createCustomerInput.omit({ salesman_id: true }).shape,
    /** A username, or a full name that only one user has. */
    salesman: optionalText(IMPORT_CUSTOMER_LABELS.salesman, LIMITS.name),
    /** What is owed besides the imported orders. It is negative if the customer had prepaid. */
    opening_balance: blankAsAbsent(moneyField(IMPORT_CUSTOMER_LABELS.opening_balance)),
  },
  MALFORMED,
);
export type ImportCustomer = z.output<typeof importCustomer>;

const legacyNumber = requiredText(IMPORT_LABELS.legacy_number, LIMITS.name);

/** The type's `name` or its `display_name`. */
const typeName = requiredText(IMPORT_LABELS.product_type_name, LIMITS.name);

const stockFigures = {
  inbound_quantity: blankAsAbsent(quantity('inbound_quantity', 0)),
  outbound_quantity: blankAsAbsent(quantity('outbound_quantity', 0)),
};

/** An order's details need to be filled in on only one of its rows. */
export const importRow = z.object(
  {
    legacy_number: legacyNumber,
    project_name: optionalText(IMPORT_LABELS.project_name, LIMITS.name),
    ordered_by: optionalText(IMPORT_LABELS.ordered_by, LIMITS.name),
    order_type: blankAsAbsent(createOrderInput.shape.order_type.unwrap()),
    customer: optionalText(IMPORT_LABELS.customer, LIMITS.name),
    due_date: blankAsAbsent(calendarDay(IMPORT_LABELS.due_date)),
    product_type_name: typeName,
    quantity: quantity('quantity', 1),
    ...stockFigures,
    remarks: optionalText(IMPORT_LABELS.remarks, LIMITS.longText),
    contact: optionalText(IMPORT_LABELS.contact, LIMITS.name),
    delivery_address: optionalText(IMPORT_LABELS.delivery_address, LIMITS.name),
    /** A username, or a full name that only one user has. */
    owner: optionalText(IMPORT_LABELS.owner, LIMITS.name),
    /** The amount and the payment are the whole order's, and are never added up over its rows. */
    amount: blankAsAbsent(amountField),
    paid: blankAsAbsent(
      moneyField(IMPORT_LABELS.paid).refine(
        (yuan) => fenOf(yuan) >= 0,
        `${IMPORT_LABELS.paid}不能是负数`,
      ),
    ),
  },
  MALFORMED,
);
export type ImportRow = z.output<typeof importRow>;

const lineFields = z
  .object(doorLineInput.shape)
  .omit({ id: true, remake: true, spared_parts: true }).shape;

export const importDoor = z
  .object(
    {
      legacy_number: legacyNumber,
      ...lineFields,
      /** Where the order's stock lies. A figure that is left out is unknown, and not 0. */
      parts: blankAsAbsent(
        z
          .array(z.object({ product_type_name: typeName, ...stockFigures }, MALFORMED), MALFORMED)
          .max(LIMITS.items, `部件不能超过${LIMITS.items}项`),
      ),
    },
    MALFORMED,
  )
  .refine(isIdentified, { path: ['mark'], error: UNIDENTIFIED });
export type ImportDoor = z.output<typeof importDoor>;

const listOf = <Row extends z.ZodType>(list: ImportList, row: Row) =>
  z.array(row, `请提供要导入的行（${IMPORT_LISTS[list].label}）`).optional();

/** Counts the lists and reads none of their rows, so that one that is too long is refused at once. */
export const importOutline = z.looseObject({}).superRefine((body, context) => {
  const refuse = (list: ImportList, message: string) =>
    context.addIssue({ code: 'custom', path: [list], message });
  const lengths = IMPORT_LIST_NAMES.map((list) => {
    const rows = body[list] ?? [];
    const { label, limit } = IMPORT_LISTS[list];
    if (!Array.isArray(rows)) return undefined;
    if (rows.length > limit) refuse(list, `${label}一次最多导入 ${limit} 行`);
    return rows.length;
  });
  if (lengths.every((length) => length === 0)) refuse('rows', '没有可导入的行');
});

export const importInput = z.object({
  users: listOf('users', importUser),
  customers: listOf('customers', importCustomer),
  rows: listOf('rows', importRow),
  doors: listOf('doors', importDoor),
  /** Checks the lists and reports what would happen, storing nothing. */
  dry_run: z.boolean('dry_run 必须是 true 或 false').optional(),
});
export type ImportInput = z.output<typeof importInput>;
