import { useVerbQuery } from '@/shared/api/useVerbQuery';

/** The customer that a filter names, or the one that it was merged into, once it has been read. */
export const useCustomer = (id = 0) =>
  useVerbQuery('getCurrentCustomer', { id }, { enabled: id > 0 }).data;
