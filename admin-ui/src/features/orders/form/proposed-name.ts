import { useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { cutText, LIMITS, trimText } from '@contract';
import { factoryDay } from '@/shared/text/dates';

// A dealer's order has no project, so it is named after the customer and the day.

const DAY = / \d{1,2}月\d{1,2}日$/;
const LONGEST_DAY = ' 12月31日'.length;

const stemOf = (customer: string) => cutText(trimText(customer), LIMITS.name - LONGEST_DAY);

/** Reads `宏达门业 1月2日`, and is empty without a customer. */
export function proposedName(customer: string): string {
  const [, month, day] = factoryDay().split('-').map(Number);
  return stemOf(customer) && `${stemOf(customer)} ${month}月${day}日`;
}

/** Whether this name was proposed for this customer, on any day. */
export const wasProposed = (name: string, customer: string) =>
  DAY.test(name) && name.replace(DAY, '') === stemOf(customer);

type Values = Record<'customer' | 'project_name', string | null>;

/** Keeps a new order's project name in step with its customer, until the clerk types her own. */
export function ProposedName() {
  const { getValues, setValue, getFieldState } = useFormContext<Values>();
  const customer = useWatch<Values, 'customer'>({ name: 'customer' }) ?? '';
  const previous = useRef(customer);
  useEffect(() => {
    const before = previous.current;
    previous.current = customer;
    const name = getValues('project_name') ?? '';
    if (customer === before || (name && !wasProposed(name, before))) return;
    const shouldValidate = getFieldState('project_name').invalid;
    setValue('project_name', proposedName(customer), { shouldValidate });
  }, [customer, getFieldState, getValues, setValue]);
  return null;
}
