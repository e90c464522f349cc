// Puts all of Stryker's mutants into one source file, each behind a switch of worker/probe.js.
import { Instrumenter } from '@stryker-mutator/instrumenter';
import ts from 'typescript';
import { digest } from './store.js';

const silent = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };
const oneLine = (text) => text.replace(/\s+/g, ' ');

/** The names of the declarations around a span, and whether one of them is a function. */
function surroundings(tree, start, end) {
  const names = [];
  let inFunction = false;
  const holds = (child) => (child.getStart(tree) <= start && end <= child.end ? child : undefined);
  for (let node = tree; node; node = ts.forEachChild(node, holds)) {
    if (node.name && (!inFunction || ts.isFunctionLike(node))) names.push(node.name.getText(tree));
    inFunction ||= ts.isFunctionLike(node) && node.end - node.getStart(tree) > end - start;
  }
  return { scope: names.join('.'), inFunction };
}

export async function instrument(path, content) {
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  const made = await new Instrumenter(silent).instrument([{ name: path, content, mutate: true }], options);
  const tree = ts.createSourceFile(path, content, ts.ScriptTarget.Latest);
  const offset = ({ line, column }) => tree.getPositionOfLineAndCharacter(line, column);
  const seen = new Map();
  const mutants = made.mutants.map(({ id, location, mutatorName, replacement }) => {
    const [start, end] = [offset(location.start), offset(location.end)];
    const around = surroundings(tree, start, end);
    const change = { original: oneLine(content.slice(start, end)), replacement: oneLine(replacement) };
    const kind = digest(around.scope, mutatorName, change);
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return { id: Number(id), key: digest(kind, seen.get(kind)), line: location.start.line + 1, ...around, ...change };
  });
  const code = made.files[0].content
    .replace(/stryMutAct_9fa48\("(\d+)"\)/g, '($probe.active === $1 && $probe.hit())')
    .replace(
      /stryCov_9fa48\(("[\d", ]+)\)/g,
      (_, ids) => `($probe.counts && $probe.cover(${ids.replaceAll('"', '')}))`,
    );
  return { code, mutants };
}
