import { readFile } from 'node:fs/promises'
import { expect, type Page } from '@playwright/test'

export async function command(page: Page, line: string): Promise<void> {
  await page.locator('#command-line').fill(line)
  await page.keyboard.press('Enter')
}

export async function note(page: Page, text: string): Promise<void> {
  await command(page, `note ${text}`)
  await expect(page.getByRole('log')).toContainText(text)
}

export const expectSaved = (page: Page) =>
  expect(page.getByRole('banner').getByText('Saved', { exact: true })).toBeVisible()

/** The labels of the actions in a campaign file. Every line must be whole. */
export async function textsIn(path: string): Promise<string[]> {
  const lines = (await readFile(path, 'utf8')).split('\n').filter((line) => line.trim())
  return lines.flatMap((line) => JSON.parse(line.trim()).label ?? [])
}
