import { useQuery } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import { NotLoaded } from './LoadFailure';

/** `lazy` for a part of a page or dialog. If its script cannot be fetched, only that part fails. */
export function lazyPart<Props extends object>(
  name: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  return function LazyPart(props: Props) {
    const query = useQuery({
      queryKey: ['script', name],
      queryFn: load,
      staleTime: 'static',
      gcTime: Infinity,
    });
    if (query.data) return <query.data.default {...props} />;
    const advice = '网络可能已断开，或系统刚刚更新。重试无效时，请提交填写的内容后刷新页面';
    return <NotLoaded query={query} whatFailed={`${name}加载失败`} advice={advice} />;
  };
}
