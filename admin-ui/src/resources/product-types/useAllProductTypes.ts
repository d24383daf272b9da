import { useGetList } from 'react-admin';
import { LIMITS } from '@contract';
import type { ProductType } from '@contract';

/** Retired types too, which old stock may still have. */
export const useAllProductTypes = () =>
  useGetList<ProductType>('product-types', {
    pagination: { page: 1, perPage: LIMITS.maxPageSize },
    sort: { field: 'id', order: 'ASC' },
  });
