/** Safari ends the composition before it sends the key, and marks the key with this code. */
const HANDLED_BY_IME = 229;

/** Whether an input method, such as pinyin, has taken this key for itself. */
export const belongsToInputMethod = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === HANDLED_BY_IME;
