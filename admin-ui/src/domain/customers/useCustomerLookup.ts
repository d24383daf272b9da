import { useEffect, useState } from 'react';
import { LIMITS, cutText } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';

const PAUSE_MS = 200;

/** Looks a name up once typing pauses. `isCurrent` says that the answer is for this very text. */
export function useCustomerLookup(typed: string, enabled = true) {
  const [name, setName] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setName(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { data, isPlaceholderData } = useVerbQuery(
    'lookUpCustomer',
    { name: cutText(name, LIMITS.name) },
    { keepsLast: true, enabled },
  );
  return { lookup: data, isCurrent: name === typed && !isPlaceholderData };
}
