/** The little of HTML and CSS that marks a cell. XML 2003 uses the same tags inside its cells. */
import colorNames from 'color-name';
import type { Font, Style } from '../model';
import { changesOf } from './conditional-formats';
import type { Element } from './markup';

type Declarations = Record<string, string | undefined>;

interface Rule {
  /** The parts of each step of a selector, such as `td` and `.xl65`, from the outermost. */
  steps: string[][];
  declarations: Declarations;
}

const TAG_FONTS = new Map(
  Object.entries<Font>({
    b: { bold: true },
    strong: { bold: true },
    th: { bold: true },
    i: { italic: true },
    em: { italic: true },
    s: { strike: true },
    strike: { strike: true },
    del: { strike: true },
    u: { underline: 'single' },
    sup: { position: 'superscript' },
    sub: { position: 'subscript' },
  }),
);
const SIMPLE_SELECTOR = /^[\w.#\s>\u0080-\uffff-]+$/;

export function cssColor(text = ''): string | undefined {
  const hex = /#([0-9a-f]{6}|[0-9a-f]{3})\b/i.exec(text)?.[1];
  if (hex) return (hex.length === 3 ? hex.replace(/./g, '$&$&') : hex).toUpperCase();
  if (/,\s*0\s*\)/.test(text) && text.includes('rgba')) return undefined;
  const [word = ''] = text.toLowerCase().split(' ');
  const channels =
    /rgba?\((\d+)\D+(\d+)\D+(\d+)/i.exec(text)?.slice(1).map(Number) ??
    (Object.hasOwn(colorNames, word) ? colorNames[word as keyof typeof colorNames] : undefined);
  const pairs = channels?.map((channel) => Math.min(channel, 255).toString(16).padStart(2, '0'));
  return pairs?.join('').toUpperCase();
}

export const parseDeclarations = (text = ''): Declarations =>
  Object.fromEntries(
    [...text.matchAll(/([\w-]+)\s*:\s*([^;!]+)/g)].map(([, name = '', value = '']) => [
      name.toLowerCase(),
      value.trim().toLowerCase(),
    ]),
  );

const strikes = (css: Declarations) =>
  [css['text-decoration'], css['text-decoration-line']].join().includes('line-through') ||
  /single|double/.test(css['text-line-through'] ?? '');

/** What a tag itself does to the font. */
export function tagFont({ name, attributes }: Element): Font {
  const { color, Color, face, Face } = attributes;
  const own = { color: cssColor(color ?? Color), name: face ?? Face };
  return { ...TAG_FONTS.get(name.toLowerCase()), ...changesOf(own) };
}

export function cssFont(css: Declarations): Font {
  const [family] = css['font-family']?.replace(/["']/g, '').split(',') ?? [];
  const weight = css['font-weight'];
  return changesOf({
    name: family,
    color: cssColor(css.color),
    bold: weight ? /^(bold|[6-9]00)/.test(weight) : undefined,
    italic: css['font-style'] === 'italic' || undefined,
    strike: strikes(css) || undefined,
  });
}

function diagonalsOf(css: Declarations): Style['borders'] {
  const has = (way: string) => /solid|dash|dot|double|hair/.test(css[`mso-diagonal-${way}`] ?? '');
  const [diagonalDown, diagonalUp] = [has('down'), has('up')];
  if (!diagonalDown && !diagonalUp) return undefined;
  return { diagonal: { style: 'thin' }, diagonalDown, diagonalUp };
}

const weightOf = ({ steps }: Rule) =>
  steps.flat().reduce((sum, part) => sum + ({ '#': 10_000, '.': 100 }[part.charAt(0)] ?? 1), 0);

/** How an element looks where it stands. Alike elements share one, and so share their style. */
export class Look {
  private readonly inner = new Map<string, Look>();

  private constructor(
    private readonly page: { rules: Rule[]; selectsIds: boolean },
    /** What selectors can match, of each element from the page down to this one. */
    private readonly path: string[][] = [],
    readonly style: Style = {},
    readonly isHidden = false,
  ) {}

  /** `onDoubt` hears of a rule that strikes text through and whose selector is not understood. */
  static ofPage(styleSheet: string, onDoubt: () => void): Look {
    const rules = styleSheet
      .replace(/\/\*[^]*?\*\/|<!--|-->/g, '')
      .split('}')
      .flatMap((block) => {
        const [selectors = '', body] = block.split('{').slice(-2);
        const declarations = parseDeclarations(body);
        return selectors.split(',').flatMap((selector) => {
          const steps = selector
            .trim()
            .toLowerCase()
            .split(/[\s>]+/);
          if (SIMPLE_SELECTOR.test(selector)) {
            return [{ steps: steps.map((step) => step.split(/(?=[.#])/)), declarations }];
          }
          if (strikes(declarations)) onDoubt();
          return [];
        });
      });
    rules.sort((a, b) => weightOf(a) - weightOf(b));
    const selectsIds = rules.some(({ steps }) => steps.join().includes('#'));
    return new Look({ rules, selectsIds });
  }

  of(element: Element): Look {
    const { id, class: classes, style, bgcolor, align, color, face, hidden } = element.attributes;
    const key = [
      element.name,
      // Some systems give every cell an id, which would give each a look of its own.
      this.page.selectsIds && id,
      classes,
      style,
      bgcolor,
      align,
      color,
      face,
      hidden === undefined,
    ].join('|');
    const look = this.inner.get(key) ?? this.compute(element);
    this.inner.set(key, look);
    return look;
  }

  private compute(element: Element): Look {
    const { id, class: classes = '', style, bgcolor, align, hidden } = element.attributes;
    const own = [element.name, `#${id}`, ...classes.split(/\s+/).map((name) => `.${name}`)];
    const path = [...this.path, own.map((part) => part.toLowerCase())];
    const css: Declarations = {};
    for (const rule of this.page.rules)
      if (matches(rule, path)) Object.assign(css, rule.declarations);
    Object.assign(css, parseDeclarations(style));

    const { font, fill, alignment } = this.style;
    const color = cssColor(css['background-color'] ?? css.background ?? bgcolor);
    const horizontal = /^(left|center|right)$/.exec(css['text-align'] ?? align ?? '')?.[0];
    const looks: Style = {
      font: { ...font, ...tagFont(element), ...cssFont(css) },
      // The colour of the page behind a table marks nothing.
      fill: color && element.name !== 'body' ? { pattern: 'solid', color } : fill,
      alignment: horizontal && /^t[rdh]$/.test(element.name) ? { horizontal } : alignment,
      borders: diagonalsOf(css),
    };
    const isHidden = this.isHidden || css.display === 'none' || hidden !== undefined;
    return new Look(this.page, path, looks, isHidden);
  }
}

function matches({ steps }: Rule, path: string[][]): boolean {
  const fits = (step: number, parts: string[] = []) =>
    steps[step]?.every((part) => parts.includes(part)) ?? false;
  if (!fits(steps.length - 1, path.at(-1))) return false;
  let step = 0;
  for (const parts of path.slice(0, -1)) {
    // Browsers add the `tbody` that a page leaves out.
    if (steps[step]?.join() === 'tbody' && step < steps.length - 1) step++;
    if (step < steps.length - 1 && fits(step, parts)) step++;
  }
  return step === steps.length - 1;
}
