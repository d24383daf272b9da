/** In the unit of column widths: a digit is 1 and a Chinese character 2. */
export function textWidth(text: string): number {
  let [widest, line] = [0, 0];
  for (const character of text) {
    line = character === '\n' ? 0 : line + (character > '\u00ff' ? 2 : 1);
    widest = Math.max(widest, line);
  }
  return widest;
}
