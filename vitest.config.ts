import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [vue()],
  test: {
    testTimeout: 120_000,
    projects: [
      // Loading the rulebook afresh for every file would take longer than the tests do.
      { extends: true, test: { name: 'node', isolate: false, include: ['tests/{game,main,resources}/**/*.test.ts'] } },
      { extends: true, test: { name: 'pages', include: ['tests/renderer/**/*.test.ts'], environment: 'happy-dom' } },
    ],
  },
})
