import { useQuery } from '@tanstack/react-query';
import { reachServer } from '@/shared/api/reachServer';

export const SCRIPT_ADVICE = '网络恢复后请重试。重试无效时，请提交填写的内容后刷新页面';

/** Scripts are told apart by their loaders, since two dialogs may have the same title. */
const loaders: unknown[] = [];

function numberOf(load: unknown): number {
  if (!loaders.includes(load)) loaders.push(load);
  return loaders.indexOf(load);
}

/**
 * Loads a script once. After a failure it tries again on `refetch`, and when it is next needed.
 * Declare `load` outside the component.
 */
export const useScript = <Script>(load: () => Promise<Script>) =>
  useQuery({
    queryKey: ['script', numberOf(load)],
    // After one failed import, Chrome fails it again until a reload. So the import starts only if
    // the server is reachable.
    queryFn: () => reachServer().then(load),
    staleTime: 'static',
    gcTime: Infinity,
  });
