import { useVerbQuery } from '@/shared/api/useVerbQuery';

/** Reads a customer by id. For a merged customer it gives the one that it was merged into. */
export const useCustomer = (id = 0) =>
  useVerbQuery('getCurrentCustomer', { id }, { enabled: id > 0 }).data;
