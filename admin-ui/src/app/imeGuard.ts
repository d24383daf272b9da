import { belongsToInputMethod } from '@/shared/form/composing';

/** An input for a barcode scanner must receive every Enter, since that key ends a code. */
const takesScans = ({ target }: KeyboardEvent) =>
  target instanceof HTMLTextAreaElement && target.closest('[data-takes-scans]') !== null;

/**
 * While a pinyin input method is composing, Enter picks a candidate and Escape drops it. Neither
 * may reach a form, dialog or search box, so they are stopped here once for the whole page.
 */
export function guardComposingKeys(): void {
  const guard = (event: KeyboardEvent) => {
    const isGuarded = event.key === 'Escape' || (event.key === 'Enter' && !takesScans(event));
    if (!isGuarded || !belongsToInputMethod(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener('keydown', guard, { capture: true });
}
