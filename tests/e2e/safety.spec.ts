import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test, type App } from './app'
import { command, expectSaved, note, textsIn } from './safety'
import { Served } from './served'

const FILE = 'drive/Night.petal'
const logOf = (page: Page) => page.getByRole('log').locator('p')
const banner = (page: Page) => page.getByRole('alert').filter({ hasText: 'not saved' })

async function play(app: App, ...texts: string[]) {
  const page = await app.launch({ file: FILE })
  for (const text of texts) await note(page, text)
  await expectSaved(page)
  return { page, path: join(app.home, FILE) }
}

test('an unplugged drive raises the banner, and saving resumes or goes elsewhere', async ({ app }) => {
  const { page, path } = await play(app, 'One')
  const [drive, pocket] = [join(app.home, 'drive'), join(app.home, 'pocket')]
  await rename(drive, pocket)
  await note(page, 'Two')
  await expect(banner(page)).toContainText('missing')
  await rename(pocket, drive)
  await expect(banner(page)).toBeHidden({ timeout: 15_000 })
  expect(await textsIn(path)).toEqual(['One', 'Two'])

  await rename(drive, pocket)
  await note(page, 'Three')
  const elsewhere = join(app.home, 'Night (continued).petal')
  if (app.host === 'desktop')
    await app.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, elsewhere)
  await page.getByRole('button', { name: 'Save elsewhere' }).click()
  await expect(page.getByText(`Play goes on in ${elsewhere}`)).toBeVisible()
  await note(page, 'Four')
  await expectSaved(page)
  expect(await textsIn(elsewhere)).toEqual(['One', 'Two', 'Three', 'Four'])
})

test('a file that is edited, moved or deleted underneath is never written over', async ({ app }) => {
  const { page, path: first } = await play(app, 'One')
  const edit = async (path: string) =>
    writeFile(path, (await readFile(path, 'utf8')).replaceAll('One', 'Uno'), { flag: 'r+' })
  const played = ['One']
  let path = first
  for (const meddle of [edit, (from: string) => rename(from, `${from}.moved`), rm]) {
    await meddle(path)
    played.push(`Action ${played.length}`)
    await note(page, played.at(-1) ?? '')
    path = path.replace('.petal', ' (continued).petal')
    await expect(page.getByRole('alert')).toContainText(path.split(/[\\/]/).at(-1) ?? '')
    await expectSaved(page)
    expect(await textsIn(path)).toEqual(played)
  }
  expect(await textsIn(first)).toEqual(['Uno'])
})

test('a second program cannot open a campaign that is open', async ({ app }) => {
  const { page, path } = await play(app, 'One')
  const second = await Served.start(join(app.home, 'second'), path)
  const session = await second.request('session.get').finally(() => second.kill())
  expect([session.campaign, session.notice]).toEqual([undefined, expect.stringContaining('already open')])
  await note(page, 'Two')
  await expectSaved(page)
  expect(await textsIn(path)).toEqual(['One', 'Two'])
})

test('a campaign opens after a text editor and a cut, in spite of corrupt settings', async ({ app }) => {
  const { path } = await play(app, 'One', 'Two', 'Three')
  await app.quit()
  await writeFile(path, `\uFEFF${(await readFile(path, 'utf8')).replaceAll('\n', '\r\n').slice(0, -20)}`)
  await mkdir(join(app.home, '.settings'), { recursive: true })
  await writeFile(join(app.home, '.settings/config.json'), '{"theme":"li')
  const page = await app.launch({ file: FILE })
  await expect(page.getByRole('alert')).toContainText('part of the way through an action')
  await note(page, 'Four')
  await expect(logOf(await app.restart())).toHaveText(['Four', 'Two', 'One'])
})

test('damage in the middle is reported, the original kept, and the best recovery offered', async ({ app }) => {
  const { path } = await play(app, 'One', 'Two', 'Three')
  await app.quit()
  const damaged = (await readFile(path, 'utf8')).replace('"label":"Two"', '\0\0\0\0')
  await writeFile(path, damaged)
  const page = await app.launch({ file: FILE })
  const rescue = page.getByRole('region', { name: 'Recover a campaign' })
  await expect(rescue).toContainText('line 4 cannot be read')
  await expect(rescue.getByRole('button', { name: 'Restore' }).first()).toBeVisible()
  await rescue.getByRole('button', { name: 'Recover all that can be read' }).click()
  await expect(logOf(page)).toHaveText(['Three', 'One'])
  expect(await readFile(path, 'utf8')).toBe(damaged)
})

test('a backup is restored and the restore reverted, and one outlives its campaign’s folder', async ({ app }) => {
  const { page } = await play(app, 'One')
  await command(page, 'backups')
  await page.getByRole('button', { name: 'Back up now' }).click()
  const byHand = page.getByRole('listitem').filter({ hasText: 'By hand' })
  await expect(byHand).toBeVisible()
  await note(page, 'Two')
  await byHand.getByRole('button', { name: 'Restore' }).click()
  await expect(logOf(page)).toHaveText(['One'])
  await expect(page.getByRole('button', { name: 'Revert the restore' })).toBeInViewport()
  await page.getByRole('button', { name: 'Revert the restore' }).click()
  await expect(logOf(page)).toHaveText(['Two', 'One'])

  await app.quit()
  await rm(join(app.home, 'drive'), { recursive: true })
  const welcome = await app.launch()
  await welcome.getByRole('button', { name: 'Restore from a backup' }).click()
  await welcome.getByRole('list', { name: 'Backups' }).getByRole('button').first().click()
  await expect(logOf(welcome)).toHaveText(['Two', 'One'])
})

test('a reloaded page comes back where it was', async ({ app }) => {
  const { page } = await play(app, 'One')
  await command(page, 'write Rumours')
  await page.getByRole('textbox', { name: 'Text' }).fill('The well is dry')
  await page.reload()
  await expect(page.getByRole('article', { name: 'Rumours' })).toContainText('The well is dry')
  await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled()
})

test('a crashed page comes back where it was', async ({ app }) => {
  test.skip(app.host !== 'desktop', 'A browser reloads its own tabs.')
  const { page } = await play(app, 'One')
  await command(page, 'write Rumours')
  await expect(page.getByRole('article', { name: 'Rumours' })).toBeVisible()
  await app.electron.evaluate(async ({ webContents }) => {
    const [referee] = webContents.getAllWebContents()
    const back = new Promise((resolve) => referee?.once('did-finish-load', () => resolve(true)))
    process.kill(referee?.getOSProcessId() ?? NaN, 'SIGKILL')
    await back
  })
  const shown = () =>
    app.electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0]?.executeJavaScript('document.querySelector("article")?.ariaLabel'),
    )
  await expect.poll(shown).toBe('Rumours')
})
