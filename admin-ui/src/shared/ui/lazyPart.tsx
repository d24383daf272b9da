import type { ComponentType } from 'react';
import { NotLoaded } from './LoadFailure';
import { SCRIPT_ADVICE, useScript } from './useScript';

/**
 * Loads a part of a page or dialog on demand. If its script cannot be fetched, only that part
 * fails.
 */
export function lazyPart<Props extends object>(
  name: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  return function LazyPart(props: Props) {
    const query = useScript(load);
    if (query.data) return <query.data.default {...props} />;
    return <NotLoaded query={query} whatFailed={`${name}加载失败`} advice={SCRIPT_ADVICE} />;
  };
}
