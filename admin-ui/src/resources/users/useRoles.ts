import { useGetList } from 'react-admin';
import { LIMITS } from '@contract';
import type { Role } from '@contract';

export const useRoles = () =>
  useGetList<Role>('roles', {
    pagination: { page: 1, perPage: LIMITS.maxPageSize },
    sort: { field: 'id', order: 'ASC' },
  });
