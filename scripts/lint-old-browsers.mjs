// An ESLint rule that refuses what the oldest browsers lack and the build cannot make up for.
// The language's own built-ins are left to tsconfig's `lib`, which the polyfills cover.
import compat from '@mdn/browser-compat-data' with { type: 'json' };
import { isTooNew } from './oldest-browsers.mjs';

const POLYFILLED = ['throwIfAborted'];
const LOOK_BEHIND = /\(\?<[=!]/;
const NEWER_CSS = /:(has|is|where)\(|:focus-visible|\d[dsl]v[hw]\b|color-mix\(|@container|@layer/;
/** Outside an `sx` or a `style`, other keys, such as `scale`, are seldom CSS. */
const ALWAYS_CSS = /^(inset|aspect-ratio|(margin|padding|border)-(inline|block))/;
/** Without these, a page only looks a little plainer. */
const COSMETIC = ['user-select', 'appearance', 'overscroll-behavior', 'print-color-adjust'];

const dashed = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The names of a type and of all that it extends. */
const lineage = (type) =>
  type.isUnionOrIntersection()
    ? type.types.flatMap(lineage)
    : [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(lineage)];

function create(context) {
  const { sourceCode } = context;
  const services = sourceCode.parserServices;
  const refuse = (node, name) => context.report({ node, messageId: 'lacking', data: { name } });
  const isUnderSupports = (node) =>
    sourceCode.getAncestors(node).some(({ key }) => String(key?.value).startsWith('@supports'));

  function checkText(node, text) {
    if (LOOK_BEHIND.test(text)) refuse(node, 'look-behind');
    const css = !node.regex && NEWER_CSS.exec(text);
    if (css && !isUnderSupports(node)) refuse(node, css[0]);
  }

  function featuresOf({ object, property: { name } }) {
    if (object.name === 'Intl') return [compat.javascript.builtins.Intl[name]];
    const members = lineage(services.getTypeAtLocation(object)).map(
      (type) => compat.api[type]?.[name],
    );
    return [compat.api[object.name]?.[`${name}_static`], ...members];
  }

  /** Doorflow has types of its own that share a name with one of the browser's. */
  const isBuiltIn = (node) =>
    services
      .getSymbolAtLocation(node)
      ?.declarations?.some((each) =>
        services.program.isSourceFileDefaultLibrary(each.getSourceFile()),
      );

  return {
    Literal: (node) => checkText(node, node.raw),
    TemplateElement: (node) => checkText(node, node.value.raw),
    'MemberExpression[computed=false]'(node) {
      const { name } = node.property;
      if (POLYFILLED.includes(name) || !featuresOf(node).some(isTooNew)) return;
      if (isBuiltIn(node.property)) refuse(node, name);
    },
    ':matches(NewExpression, CallExpression) > Identifier.callee'(node) {
      const feature = compat.api[node.name];
      if (isTooNew(feature) && isBuiltIn(node)) refuse(node, node.name);
    },
    'ObjectExpression > Property[computed=false] > Identifier.key'(node) {
      const name = dashed(node.name);
      const isStyle = sourceCode
        .getAncestors(node)
        .some(({ name, key }) => /^(sx|style)$/.test((name ?? key)?.name));
      if (!isStyle && !ALWAYS_CSS.test(name)) return;
      if (COSMETIC.includes(name) || isUnderSupports(node)) return;
      if (isTooNew(compat.css.properties[name])) refuse(node, name);
    },
  };
}

const messages = { lacking: 'Chrome 86 or Safari 15 lacks {{name}}; see CONTRIBUTING.md.' };

export default { rules: { 'no-newer-features': { meta: { messages }, create } } };
