/** Pastes rows into an input, as the plain text that Excel copies, with the HTML if there is any. */
export const pasteRows = (input, rows, html = '') =>
  input.evaluate(
    (element, [text, html]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      clipboardData.setData('text/html', html);
      element.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    [rows.map((cells) => `${cells.join('\t')}\r\n`).join(''), html],
  );
