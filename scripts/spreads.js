import ts from 'typescript';

/**
 * Node 20 gives each object of the form `{ ...a, b }` a hidden class of its own, which slows all code that later reads
 * it. Spreading nothing first means the same, and avoids that.
 */
export function withSharedShapes(source) {
  const starts = [];
  const visit = (node) => {
    const [first, second] = ts.isObjectLiteralExpression(node) ? node.properties : [];
    if (second && ts.isSpreadAssignment(first)) starts.push(first.pos);
    ts.forEachChild(node, visit);
  };
  if (/\{\s*\.\.\./.test(source)) visit(ts.createSourceFile('chunk.js', source, ts.ScriptTarget.Latest));
  return [0, ...starts].map((start, index) => source.slice(start, starts[index])).join('...null,');
}
