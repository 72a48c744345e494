import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['tests/**', '**/*.test.*', 'playwright.config.ts'];

const namesSharedBy = (file) =>
  readFileSync(`${import.meta.dirname}/packages/module-kit/webpack/${file}`, 'utf8')
    .match(/export \{([^}]+)\}/)[1]
    .match(/\w+/g);
const sharedZodOnly = {
  selector: `MemberExpression[object.name='z'][property.name!=/^(${namesSharedBy('shared-zod.mjs').join('|')})$/]`,
  message: 'Add it to packages/module-kit/webpack/shared-zod.mjs first.',
};
const sharedRouterOnly = {
  name: 'react-router',
  allowImportNames: namesSharedBy('shared-router.mjs'),
  allowTypeImports: true,
  message: 'Add it to packages/module-kit/webpack/shared-router.mjs first.',
};

export default defineConfig(
  globalIgnores([
    '**/dist/',
    '.tools/',
    '.data/',
    '.cache/',
    'releases/',
    'test-results/',
    'playwright-report/',
  ]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      // Names are the compiler's business; plain JavaScript here runs on Node alone.
      'no-undef': 'off',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  {
    files: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or the test ends before the property has been checked.',
        },
      ],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['**/*.{ts,tsx,mts}'],
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.server.json', 'tsconfig.web.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['{shell,mfe-*,packages/ui,packages/module-kit}/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-imports': ['error', { paths: [sharedRouterOnly] }],
    },
  },
  {
    files: ['{shell,mfe-*,packages/ui,packages/module-kit,packages/contracts}/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { 'no-restricted-syntax': ['error', sharedZodOnly] },
  },
);
