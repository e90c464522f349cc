import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Top to bottom: a layer may import only from those after it.
const LAYERS =
  'action cli report receipt verify trial seal cases targets lab declaration gate ceiling mcp authority pack input model'.split(
    ' ',
  );

const importsPointDown = LAYERS.slice(1).map((layer, index) => ({
  files: [`src/${layer}/**/*.ts`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [{ regex: `^(\\.\\./)+(${LAYERS.slice(0, index + 1).join('|')})/`, message: 'Imports point down.' }],
      },
    ],
  },
}));

export default defineConfig(
  {
    ignores: ['dist', 'build', 'src/generated', '.tools', '.stryker-tmp', 'coverage', 'test/frozen', '**/pack/review'],
  },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['test/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-unused-vars': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      'no-restricted-syntax': [
        'error',
        { selector: 'ImportExpression[source.type!="Literal"]', message: 'No import by a computed name.' },
        { selector: 'ImportSpecifier[imported.name=/^exec(Sync)?$/]', message: 'No shell strings: pass an argv.' },
      ],
    },
  },
  importsPointDown,
);
