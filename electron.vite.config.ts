import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { emblems } from './build/emblems'
import { favicon } from './build/favicon'
import { checkedRulebook } from './build/rulebook'

const outFolder = process.env.PETAL_SCREEN_OUT || 'out'
const outputTo = (part: string) => ({ outDir: resolve(outFolder, part), emptyOutDir: true })

/** CommonJS with every dependency inside: a sandboxed preload must be, and it starts soonest. */
const nodeBuild = (part: string, input: Record<string, string>) => ({
  ...outputTo(part),
  target: 'node18',
  externalizeDeps: false,
  minify: true,
  rolldownOptions: {
    input,
    // Optional native helpers that ws tries to load.
    external: ['bufferutil', 'utf-8-validate'],
    output: { format: 'cjs' as const, entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
  },
})

export default defineConfig({
  main: {
    publicDir: false,
    plugins: [checkedRulebook(resolve('src/main/rulebook.ts'))],
    build: nodeBuild('main', { desktop: 'src/main/hosts/desktop/main.ts', cli: 'src/main/hosts/cli/main.ts' }),
  },
  preload: {
    build: {
      ...nodeBuild('preload', { referee: 'src/preload/referee.ts', player: 'src/preload/player.ts' }),
      isolatedEntries: true,
    },
  },
  renderer: {
    plugins: [
      vue({ features: { optionsAPI: false, prodDevtools: false } }),
      emblems(resolve('resources')),
      favicon(resolve('resources/icons/icon.png')),
    ],
    build: {
      ...outputTo('renderer'),
      target: 'chrome114',
      minify: true,
      // The content security policy takes fonts from files only.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: { referee: resolve('src/renderer/referee.html'), player: resolve('src/renderer/player.html') },
      },
    },
  },
})
