import fc from 'fast-check';

// No string here is a web address, so no route can be led to call one.

const TEXTS = [
  ...['', ' ', '　', '\0', '\ud800', '\u202e', '𠮷'.repeat(201), 'ﷺ'.repeat(200), 'ﷺ'.repeat(2000)],
  ...["' OR 1=1 --", '?', ':id', '%', '\\', '../..', '__proto__', 'constructor', '=1+1', '<b>'],
  ...[
    'null',
    '[]',
    '{}',
    '[[]]',
    '{"__proto__":1}',
    '{"text":"1","values":[]}',
    '１２',
    '1e9',
    '-0',
  ],
  ...['0000-00-00', '0001-01-01', '9999-12-31', '2026-02-30', 'x'.repeat(70_000)],
];
const NUMBERS = [0, -1, 1.5, 1_000_001, 2 ** 31 - 1, 2 ** 31, 2 ** 53, 1e308];

export const badText = fc.oneof(fc.constantFrom(...TEXTS), fc.string({ unit: 'binary' }));

export const badValue = fc.oneof(
  badText,
  fc.constantFrom(
    ...NUMBERS,
    null,
    true,
    [],
    [null],
    {},
    { text: '1', values: [] },
    { toString: 1 },
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** What gets a request past the first checks, and so to the code behind them. */
function plausibleText(name, { format, pattern }) {
  if (/product_type/.test(name)) return fc.constantFrom('door_frame', 'door_frame', 'door_leaf');
  if (format === 'date' || /\\d\{4\}/.test(pattern) || /^(from|to)$|_(from|to|date)$/.test(name)) {
    return fc.constantFrom('2020-01-01', '2099-12-31');
  }
  return fc
    .nat()
    .map((number) =>
      name === 'email' ? `a${number}@example.com` : `文字${number}`.padEnd(8, '字'),
    );
}

function plausible(schema, name) {
  if (name === 'version') return fc.constant(undefined);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((choice) => valueFor(choice, name)));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map((item) => valueFor(item)));
  if (schema.items)
    return fc.array(valueFor(schema.items, name), {
      minLength: 1,
      maxLength: /items/.test(name) ? 1 : 2,
    });
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, field]) => [
      key,
      valueFor(field, key),
    ]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  if (schema.type === 'string') return plausibleText(name, schema);
  return schema.type === 'boolean' ? fc.boolean() : fc.constantFrom(1, 1, 1, 1, 2, 3);
}

/** Mostly what a JSON Schema asks for, with something bad here and there at any depth. */
export const valueFor = (schema, name = '') =>
  fc.oneof({ weight: 6, arbitrary: plausible(schema, name) }, { weight: 1, arbitrary: badValue });
