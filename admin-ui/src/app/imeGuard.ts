/** Safari ends the composition before it sends the key, and marks the key with this code. */
const HANDLED_BY_IME = 229;

/**
 * While a pinyin input method is composing, Enter picks a candidate and Escape drops it. Neither
 * may reach a form, dialog or search box, so they are stopped here once for the whole page.
 */
export function guardComposingKeys(): void {
  const guard = (event: KeyboardEvent) => {
    const composing = event.isComposing || event.keyCode === HANDLED_BY_IME;
    if (!composing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener('keydown', guard, { capture: true });
}
