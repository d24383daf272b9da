import type { ComponentType } from 'react';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { SCRIPT_ADVICE, useScript } from '@/shared/ui/useScript';
import { DialogBody, DialogFrame } from './DialogFrame';

/**
 * Loads a dialog on demand. React's `lazy` would remember a failure until a reload, and reloading
 * loses open forms.
 */
export function lazyDialog<Props extends object>(
  name: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  return function LazyDialog(props: Props) {
    const query = useScript(`dialog ${name}`, load);
    if (query.data) return <query.data.default {...props} />;
    if (!query.error) return null;
    return (
      <DialogFrame title="无法打开" width="xs">
        <DialogBody>
          <LoadFailure query={query} whatFailed={`${name}加载失败`} advice={SCRIPT_ADVICE} />
        </DialogBody>
      </DialogFrame>
    );
  };
}
