import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importsPointDown } from './scripts/imports-point-down.js';

// Top to bottom: a folder may import only from its own line and those after it.
const LAYERS = [
  ['action'],
  ['cli', 'ceiling/cli'],
  ['report', 'ceiling/report'],
  ['receipt'],
  ['scan'],
  ['verify', 'ceiling/verify'],
  ['trial', 'ceiling/trial'],
  ['seal'],
  ['cases', 'ceiling/cases'],
  ['targets', 'ceiling/targets'],
  ['lab'],
  ['declaration'],
  ['gate'],
  ['ceiling/measure'],
  ['ceiling/section'],
  ['mcp'],
  ['authority'],
  ['pack'],
  ['input'],
  ['format'],
  ['files'],
  ['model'],
  ['generated'],
];

// Old packs are verified with this code, so it imports no wording, rule or limit.
const FROZEN = {
  'format/v1': ['files/', 'generated/formats.js', 'model/canonical-json.js', 'model/meter.js', 'model/once.js'],
};

const NO_COMPUTED_CODE = [
  { selector: 'ImportExpression[source.type!="Literal"]', message: 'No import by a computed name.' },
  { selector: 'ImportSpecifier[imported.name=/^exec(Sync)?$/]', message: 'No shell strings: pass an argv.' },
];

const ASSERTED = ':matches(TSAsExpression, TSTypeAssertion) > .typeAnnotation';
const NAMES_CHECK = ':matches([typeName.name="Check"], [typeName.right.name="Check"])';
const NO_ASSERTED_CHECK = [
  {
    selector: `:matches(${ASSERTED}, ${ASSERTED} *)${NAMES_CHECK}:not(.objectType)`,
    message: 'Make a check from a reading, with a function of lab/checks.ts.',
  },
];

const NO_WHOLE_READING = [
  {
    selector: [
      'MemberExpression[object.name="Reading"]:matches([property.name="whole"], [property.value="whole"])',
      'VariableDeclarator[init.name="Reading"]',
    ].join(', '),
    message: 'Only the lab and the targets may say that a reading is whole.',
  },
  {
    selector: 'ImportSpecifier[imported.name="Reading"][local.name!="Reading"]',
    message: 'Import Reading by its own name, so that its use can be checked.',
  },
];

const forbid = (...lists) => ({ 'no-restricted-syntax': ['error', ...lists.flat()] });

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
    plugins: { layout: { rules: { 'imports-point-down': importsPointDown(LAYERS, FROZEN) } } },
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-unused-vars': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      'layout/imports-point-down': 'error',
      ...forbid(NO_COMPUTED_CODE, NO_ASSERTED_CHECK),
    },
  },
  { files: ['src/lab/checks.ts'], rules: forbid(NO_COMPUTED_CODE) },
  {
    files: ['src/cases/**/*.ts', 'src/ceiling/cases/**/*.ts'],
    rules: forbid(NO_COMPUTED_CODE, NO_ASSERTED_CHECK, NO_WHOLE_READING),
  },
);
