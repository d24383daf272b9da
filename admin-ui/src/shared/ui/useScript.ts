import { useQuery } from '@tanstack/react-query';
import { reachServer } from '@/shared/api/reachServer';

export const SCRIPT_ADVICE = '网络恢复后请重试。重试无效时，请提交填写的内容后刷新页面';

/** Loads a script once. After a failure it tries again on `refetch`, and when it is next needed. */
export const useScript = <Script>(name: string, load: () => Promise<Script>) =>
  useQuery({
    queryKey: ['script', name],
    // After one failed import, Chrome fails it again until a reload. So the import starts only if
    // the server is reachable.
    queryFn: () => reachServer().then(load),
    staleTime: 'static',
    gcTime: Infinity,
  });
