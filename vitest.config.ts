import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [vue()],
  test: {
    testTimeout: 30_000,
    projects: [
      { extends: true, test: { name: 'node', include: ['tests/{game,main,resources}/**/*.test.ts'] } },
      { extends: true, test: { name: 'pages', include: ['tests/renderer/**/*.test.ts'], environment: 'happy-dom' } },
    ],
  },
})
