import { useEffect, useEffectEvent, useRef } from 'react';

/**
 * A page cannot tell whether the browser's own list or calendar is open, so those inputs always
 * count as open.
 */
const DROPDOWN = '.MuiAutocomplete-root.Mui-expanded, select, input[type="date"]';

/** Whether Escape is meant for the dropdown of the field that it was pressed in. */
const hasOpenDropdown = (field: EventTarget | null, searchBox: HTMLInputElement) =>
  field === searchBox
    ? searchBox.getAttribute('aria-expanded') === 'true'
    : field instanceof Element && field.closest(DROPDOWN) !== null;

/** Ctrl+F focuses the input that is given this ref, and Escape clears it. */
export function useSearchShortcuts(clear: () => void) {
  const inputRef = useRef<HTMLInputElement>(null);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const input = inputRef.current;
    const behindDialog = input?.closest('[aria-hidden="true"]');
    if (!input || behindDialog) return;
    if (event.key === 'Escape' && !hasOpenDropdown(event.target, input)) clear();
    // Autofill sends a keydown with no key, so the modifiers are looked at first.
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'f') {
      event.preventDefault();
      input.focus();
      input.select();
    }
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    window.addEventListener('keydown', listener, { capture: true });
    return () => window.removeEventListener('keydown', listener, { capture: true });
  }, []);

  return inputRef;
}
