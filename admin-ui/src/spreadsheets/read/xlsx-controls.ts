import { cellRange } from '../addresses';
import { childOf, findElements, numberIn, textOf } from './markup';
import type { Element } from './markup';
import { tickOf } from './notes';
import type { SheetBuilder } from './sheet-builder';

/** Comments and pictures are read from other parts, and buttons and frames say nothing. */
const SILENT_TYPES = ['Note', 'Pict', 'Button', 'GBox'];
const STATES = ['Unchecked', 'Checked', 'Mixed'];
const PIXELS_PER_POINT = 4 / 3;

const dataOf = (shape: Element) => childOf(shape, 'ClientData');
const isTickBox = (type = '') => /^(checkbox|radio)$/i.test(type);

/** A control often overhangs its row, and belongs to the one that holds its middle. */
function controlCell(data: Element | undefined, sheet: SheetBuilder) {
  const [column = 0, , top = 0, topPixels = 0, , , bottom = top, bottomPixels = 0] = textOf(
    childOf(data, 'Anchor'),
  )
    .split(',')
    .map((number) => numberIn(number) ?? 0);
  const edge = (row: number, pixels: number) =>
    row + Math.min(1, pixels / (sheet.heightOf(row) * PIXELS_PER_POINT));
  return { row: Math.floor((edge(top, topPixels) + edge(bottom, bottomPixels)) / 2), column };
}

/** Excel stores a tick both with the shape and in the control's settings, LibreOffice only there. */
function statesOf(boxes: Element[], settingsXml: string): number[] {
  const own = boxes.map((box) => numberIn(textOf(childOf(dataOf(box), 'Checked'))) ?? 0);
  const stored = findElements(settingsXml, 'formControlPr')
    .filter(({ attributes }) => isTickBox(attributes.objectType))
    .map(({ attributes }) => Math.max(0, STATES.indexOf(attributes.checked ?? '')));
  if (own.some(Boolean) || !stored.some(Boolean)) return own;
  if (stored.length !== own.length) throw new Error('The ticks cannot be matched to their boxes');
  return stored;
}

/** `settingsXml` holds the `ctrlProp` parts, in the order of their names. */
export function readControls(vml: string, settingsXml: string, sheet: SheetBuilder): void {
  const shapes = findElements(vml, 'shape');
  const boxes = shapes.filter((shape) => isTickBox(dataOf(shape)?.attributes.ObjectType));
  const states = statesOf(boxes, settingsXml);
  for (const shape of shapes) {
    const type = dataOf(shape)?.attributes.ObjectType;
    const state = isTickBox(type) ? states.shift() : undefined;
    if (!type || SILENT_TYPES.includes(type)) continue;
    if (/visibility:\s*hidden/.test(shape.attributes.style ?? '')) continue;
    const cell = controlCell(dataOf(shape), sheet);
    const label = textOf(childOf(shape, 'textbox')).replace(/\s+/g, ' ').trim();
    if (state === undefined) {
      sheet.addNote({ kind: 'shapeText', ...cell, text: label });
      if (type !== 'Label') sheet.report('control', cellRange(cell.row, cell.column));
    } else {
      const tick = tickOf(type === 'Radio' ? 'radio' : 'checkbox', state);
      sheet.addNote({ kind: 'tickBox', ...cell, text: tick + label });
    }
  }
}
