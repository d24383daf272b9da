/** Whether a paste is several cells, and not the text of one. */
export const holdsTable = (clipboard: DataTransfer) =>
  /[\t\n]/.test(clipboard.getData('text/plain').trim());

/** Excel copies its cells as HTML too, and only that keeps their merges and strike-through. */
export function pastedFile(clipboard: DataTransfer): File {
  const html = clipboard.getData('text/html');
  const text = /<table[\s>]/i.test(html) ? html : clipboard.getData('text/plain');
  return new File(['\ufeff', text], '粘贴的内容');
}
