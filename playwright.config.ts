import { defineConfig } from '@playwright/test'
import which from 'which'
import type { AppOptions } from './tests/e2e/app'

const APART = { installs: '**/installs.spec.ts', screenshots: '**/screenshots.spec.ts' }

export default defineConfig<AppOptions>({
  testDir: 'tests/e2e',
  outputDir: `${process.env.PETAL_SCREEN_OUT || '.'}/test-results`,
  // Desktop tests share one keyboard and one pair of monitors.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    // Without a Chromium on PATH, Playwright looks for one of its own.
    launchOptions: { executablePath: which.sync('chromium', { nothrow: true }) ?? undefined },
  },
  projects: [
    { name: 'browser', testIgnore: ['**/*.desktop.spec.ts', ...Object.values(APART)], use: { host: 'browser' } },
    { name: 'desktop', testIgnore: ['**/*.browser.spec.ts', ...Object.values(APART)], use: { host: 'desktop' } },
    ...Object.entries(APART).map(([name, testMatch]) => ({ name, testMatch })),
  ],
})
