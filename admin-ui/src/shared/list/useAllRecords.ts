import { useGetList } from 'react-admin';
import type { RaRecord, SortPayload } from 'react-admin';
import { LIMITS } from '@contract';
import type { ProductType, Role } from '@contract';

export const OLDEST_FIRST: SortPayload = { field: 'id', order: 'ASC' };

const useAllRecords = <Row extends RaRecord>(resource: string) =>
  useGetList<Row>(resource, {
    pagination: { page: 1, perPage: LIMITS.maxPageSize },
    sort: OLDEST_FIRST,
  });

export const useRoles = () => useAllRecords<Role>('roles');

/** Includes retired types, since old stock may still have them. */
export const useAllProductTypes = () => useAllRecords<ProductType>('product-types');
