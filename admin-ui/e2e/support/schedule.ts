/** Pastes rows into an input, as the plain text that Excel copies. */
export const pasteRows = (input, rows) =>
  input.evaluate(
    (element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      element.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    rows.map((cells) => `${cells.join('\t')}\r\n`).join(''),
  );
