import { useQuery } from '@tanstack/react-query';
import { useVerb } from '@/shared/api/verbs';

/** Paper cannot be refreshed, so what an earlier page read is not kept. */
export function useCompany() {
  const getCompany = useVerb('getCompany');
  return useQuery({
    queryKey: ['company'],
    queryFn: ({ signal }) => getCompany(undefined, { signal }),
    gcTime: 0,
  });
}

export const COMPANY_FAILED = '获取公司信息失败';
