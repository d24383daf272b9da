import { Parser } from 'htmlparser2';

export interface Element {
  /** Without its namespace prefix, as are attribute names: programs choose prefixes freely. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
}

type Handlers = Record<string, (element: Element) => void>;

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

function toElement(name: string, raw: Record<string, string>): Element {
  const attributes: Element['attributes'] = {};
  for (const key in raw) if (!key.startsWith('xmlns')) attributes[localName(key)] = raw[key];
  return { name: localName(name), attributes, children: [] };
}

/**
 * Streams a document. Each handler gets an element with its content, which is then let go, so a
 * long sheet is never one tree.
 */
export function scanMarkup(source: string, handlers: Handlers, { isHtml = false } = {}): void {
  const open: Element[] = [];
  let isEnding = false;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = toElement(name, attributes);
        open.at(-1)?.children.push(element);
        if (open.length > 0 || Object.hasOwn(handlers, element.name)) open.push(element);
      },
      ontext: (text) => open.at(-1)?.children.push(text),
      onclosetag() {
        if (isEnding && !isHtml) throw new Error('The document ends inside an element');
        const element = open.pop();
        if (element && open.length === 0) handlers[element.name]?.(element);
      },
    },
    { xmlMode: !isHtml },
  );
  parser.write(source.replace(/\r\n?/g, '\n'));
  isEnding = true;
  parser.end();
}

/** The outermost elements of that name, for the small parts of a file. */
export function findElements(source: string, name: string): Element[] {
  const found: Element[] = [];
  scanMarkup(source, { [name]: (element) => found.push(element) });
  return found;
}

export const childrenOf = (parent: Element | undefined, name?: string): Element[] =>
  parent?.children.filter(
    (child): child is Element => typeof child !== 'string' && (!name || child.name === name),
  ) ?? [];

export const childOf = (parent: Element | undefined, name: string): Element | undefined =>
  parent?.children.find(
    (child): child is Element => typeof child !== 'string' && child.name === name,
  );

/** The outermost elements of that name, at any depth. */
export const descendantsOf = (parent: Element | undefined, name: string): Element[] =>
  childrenOf(parent).flatMap((child) =>
    child.name === name ? [child] : descendantsOf(child, name),
  );

export const textOf = (node: Element | string | undefined): string =>
  typeof node === 'string' ? node : (node?.children.map(textOf).join('') ?? '');

export const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

export const numberIn = (text: string | undefined): number | undefined =>
  text && Number.isFinite(Number(text)) ? Number(text) : undefined;
