// An ESLint rule that refuses files which import each other, directly or through others.
// The rule of eslint-plugin-import-x parses every file again, which makes linting far slower.
import ts from 'typescript';

/** What a file loads before it can run: neither `import type` nor `import()` counts. */
function importsOf(file, checker) {
  return file.statements.flatMap((statement) => {
    const { moduleSpecifier, importClause, isTypeOnly } = statement;
    if (!moduleSpecifier || isTypeOnly || importClause?.isTypeOnly) return [];
    const target = checker.getSymbolAtLocation(moduleSpecifier)?.valueDeclaration;
    const isOurs = target && ts.isSourceFile(target) && !target.isDeclarationFile;
    return isOurs ? { statement, target } : [];
  });
}

const graphs = new WeakMap();

/** Each file's imports, from the program that the type-aware rules have built already. */
function graphOf(program) {
  if (!graphs.has(program)) {
    const files = program.getSourceFiles().filter((file) => !file.isDeclarationFile);
    const checker = program.getTypeChecker();
    graphs.set(program, new Map(files.map((file) => [file, importsOf(file, checker)])));
  }
  return graphs.get(program);
}

/** The files on a way of imports from one file to another, if there is such a way. */
function wayBetween(from, to, graph, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const { target } of graph.get(from)) {
    const rest = wayBetween(target, to, graph, seen);
    if (rest) return [from, ...rest];
  }
}

const create = (context) => ({
  Program(node) {
    const { program, esTreeNodeToTSNodeMap, tsNodeToESTreeNodeMap } =
      context.sourceCode.parserServices;
    const file = esTreeNodeToTSNodeMap.get(node);
    const graph = graphOf(program);
    const seen = new Set();
    for (const { statement, target } of graph.get(file)) {
      const way = wayBetween(target, file, graph, seen);
      if (!way) continue;
      const files = [file, ...way].map(({ fileName }) => fileName.split('/').at(-1)).join(' > ');
      const at = tsNodeToESTreeNodeMap.get(statement);
      return context.report({ node: at, messageId: 'cycle', data: { files } });
    }
  },
});

const messages = { cycle: 'These files import each other: {{files}}.' };

export default { rules: { 'no-cycle': { meta: { messages }, create } } };
