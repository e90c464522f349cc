// Makes docs/rules.md from every call of defineRule in src/. The calls are read, not run, so no list of them is kept.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';

const ROOT = join(import.meta.dirname, '..');
const SEVERITIES = ['error', 'inconclusive', 'warning', 'note'];

const OPENING = `# Rules

<!-- Made from the source by \`npm run docs\`. To change a row, change its rule. -->

Ids are stable. An \`error\` makes the verdict \`fail\`, and \`inconclusive\` makes it \`indeterminate\`. A \`warning\` or a \`note\`
does not block. Each finding gives its file, line and fix. One cause is reported once, by the rule that says most about
it. The [merge gate](merge-gate.md) says when a lowered bar or an expiry is only a warning.
`;

export function rulesIn(path, text) {
  const rules = [];
  const visit = (node) => {
    if (ts.isCallExpression(node) && node.expression.text === 'defineRule') {
      if (!node.arguments.every(ts.isStringLiteralLike))
        throw new Error(`${path} gives defineRule a computed text. Write each of its arguments as one string.`);
      const [id, severity, title, help] = node.arguments.map((argument) => argument.text);
      rules.push({ id, severity, title, help });
    }
    ts.forEachChild(node, visit);
  };
  if (text.includes('defineRule')) visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest));
  return rules;
}

export function definedRules() {
  const paths = globSync('src/**/*.ts', { cwd: ROOT, ignore: 'src/generated' });
  return paths.flatMap((path) => rulesIn(path, readFileSync(join(ROOT, path), 'utf8')));
}

const familyOf = ({ id }) => id.split('/')[0];
const worstFirst = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || (a.id < b.id ? -1 : 1);
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;

function section(family, rules) {
  const rows = rules
    .filter((rule) => familyOf(rule) === family)
    .sort(worstFirst)
    .map(({ id, severity, title, help }) => row([`\`${id}\``, severity, `${title}.`, help]));
  return `\n## ${family}\n\n| Rule | Severity | Meaning | Help |\n| --- | --- | --- | --- |\n${rows.join('')}`;
}

export function rulesPage(rules) {
  const families = [...new Set(rules.map(familyOf))].sort();
  return OPENING + families.map((family) => section(family, rules)).join('');
}

if (process.argv[1] === import.meta.filename) writeFileSync(join(ROOT, 'docs/rules.md'), rulesPage(definedRules()));
