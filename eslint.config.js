import js from '@eslint/js'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import vue from 'eslint-plugin-vue'
import ts from 'typescript-eslint'

/** Each subject of the game may import only those before it. */
const subjects = [
  'dice',
  'core',
  'tables',
  'library',
  'items',
  'characters',
  'tirikelu',
  'combat',
  'magic',
  'creation',
  'encounters',
  'generators',
  'adventures',
  'journal',
  'workshop',
  'campaign',
  'player-view',
]

const forbid = (target, from) => ({ target: `src/${target}`, from: from.map((folder) => `src/${folder}`) })
const zones = [
  forbid('game', ['ipc', 'main', 'preload', 'renderer']),
  forbid('ipc', ['main', 'preload', 'renderer']),
  forbid('main', ['preload', 'renderer']),
  forbid('preload', ['main', 'renderer']),
  forbid('renderer', ['main', 'preload']),
  forbid('main/storage', ['main/service', 'main/hosts']),
  forbid('main/importers', ['main/service', 'main/hosts']),
  forbid('main/service', ['main/hosts']),
  forbid('renderer/player', ['renderer/referee']),
  forbid('renderer/ui', ['renderer/referee', 'renderer/player']),
  ...subjects.slice(0, -1).map((subject, index) =>
    forbid(
      `game/${subject}`,
      subjects.slice(index + 1).map((later) => `game/${later}`),
    ),
  ),
]

const restrict = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
})
const platform = { regex: '^(node:|electron)', message: 'This layer runs without Node or Electron.' }

export default ts.config(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error', 'vue/no-undef-components': 'error' },
  },
  {
    rules: {
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.js'] })],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
  restrict(['src/game/**', 'src/ipc/**'], [platform, { regex: '^(vue|pinia)$', message: 'Pages only.' }]),
  restrict(['src/main/**'], [{ regex: '^electron', message: 'Desktop host only.' }], ['src/main/hosts/desktop/**']),
  restrict(
    ['src/renderer/**'],
    [
      platform,
      {
        regex: '^zod|(schema|commands|engine)$',
        allowTypeImports: true,
        message: 'Validation belongs to main; pages take only its types.',
      },
    ],
  ),
  {
    files: ['src/game/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'The game has no clock but its own.' }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take Dice.' }],
    },
  },
)
