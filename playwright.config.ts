import { defineConfig } from '@playwright/test'
import which from 'which'
import type { AppOptions } from './tests/e2e/app'

export default defineConfig<AppOptions>({
  testDir: 'tests/e2e',
  outputDir: `${process.env.PETAL_SCREEN_OUT || '.'}/test-results`,
  // Desktop tests share one keyboard and one pair of monitors.
  workers: 1,
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { actionTimeout: 10_000 },
  projects: [
    {
      name: 'browser',
      testIgnore: '**/*.desktop.spec.ts',
      // Without a Chromium on PATH, Playwright looks for one of its own.
      use: {
        host: 'browser',
        launchOptions: { executablePath: which.sync('chromium', { nothrow: true }) ?? undefined },
      },
    },
    { name: 'desktop', testIgnore: '**/*.browser.spec.ts', use: { host: 'desktop' } },
  ],
})
