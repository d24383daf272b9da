import type { FunctionComponent } from 'react';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { SCRIPT_ADVICE, useScript } from '@/shared/ui/useScript';
import { DialogBody, DialogFrame } from './DialogFrame';

/**
 * Declares the dialogs of a script, which is loaded when the first is opened. React's `lazy` would
 * remember a failure until a reload, and reloading loses open forms.
 */
export function lazyDialogsOf<Dialogs>(load: () => Promise<Dialogs>) {
  return <Name extends keyof Dialogs>(title: string, name: Name) =>
    function LazyDialog(props: object) {
      const query = useScript(load);
      const Dialog = query.data?.[name] as FunctionComponent | undefined;
      if (Dialog) return <Dialog {...props} />;
      if (!query.error) return null;
      return (
        <DialogFrame title="无法打开" width="xs">
          <DialogBody>
            <LoadFailure query={query} whatFailed={`${title}加载失败`} advice={SCRIPT_ADVICE} />
          </DialogBody>
        </DialogFrame>
      );
    } as Dialogs[Name];
}

/** A dialog that is the default export of a script of its own. */
export const lazyDialog = <Props extends object>(
  title: string,
  load: () => Promise<{ default: FunctionComponent<Props> }>,
) => lazyDialogsOf(load)(title, 'default');
