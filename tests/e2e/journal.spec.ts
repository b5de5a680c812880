import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test, type App } from './app'
import { command, note } from './safety'

const SAMPLE = { file: 'The Road to Fasíltum.petal' }

async function playSample(app: App) {
  const page = await app.launch()
  await page.getByRole('button', { name: 'Play the sample' }).click()
  await expect(page.getByRole('heading', { name: 'All quiet' })).toBeVisible()
  return page
}

async function saved(app: App, button: string): Promise<string> {
  const path = join(app.home, `${button}.md`)
  const click = () => app.referee.getByRole('button', { name: button }).click()
  if (app.host === 'desktop') {
    await app.electron.evaluate(({ webContents }, to) => {
      webContents.getAllWebContents()[0]?.session.once('will-download', (_, item) => item.setSavePath(to))
    }, path)
    await click()
  } else await (await Promise.all([app.referee.waitForEvent('download'), click()]))[0].saveAs(path)
  const read = () => readFile(path, 'utf8').catch(() => '')
  await expect.poll(read).not.toBe('')
  return read()
}

test('reopening shows a recap with the timers, but not before play and not over a fight', async ({ app }) => {
  await note(await playSample(app), 'Only preparing')
  let page = await app.restart(SAMPLE)
  await expect(page.getByRole('heading', { name: 'All quiet' })).toBeVisible()
  await command(page, 'timer 3 hours The tide turns')
  await page.getByRole('button', { name: 'Pass a Turn' }).click()
  await expect(page.getByRole('log')).toContainText('Waiting')

  page = await app.restart(SAMPLE)
  await expect(page.getByRole('region', { name: 'Still running' })).toContainText(/The tide turns\s*in 2 hours 50 min/)
  await page.getByRole('button', { name: 'Carry on' }).first().click()
  await page.reload()
  await expect(page.getByRole('heading', { name: 'All quiet' })).toBeVisible()
  await command(page, '3 mrur')
  await expect(page.getByRole('button', { name: 'End fight' })).toBeVisible()

  page = await app.restart(SAMPLE)
  await expect(page.getByRole('button', { name: 'End fight' })).toBeVisible()
  await command(page, 'recap')
  await expect(page.getByRole('region', { name: 'Still running' })).toBeVisible()
})

test('a note links to creatures, people and areas, and reaches the players only once shared', async ({ app }) => {
  const page = await playSample(app)
  await app.openPlayer()
  await command(page, 'adventure')
  await page.getByRole('button', { name: 'Write an adventure' }).click()
  await page.getByRole('button', { name: 'Add an area' }).click()
  await expect(page.getByRole('textbox', { name: 'Area name' })).toBeFocused()
  await command(page, 'met Lady Dijáya')
  await note(page, 'The guide is a traitor')
  await command(page, '3 mrur')
  await expect(page.getByRole('button', { name: 'End fight' })).toBeVisible()
  await command(page, 'write The bargain')
  await page
    .getByRole('textbox', { name: 'Text' })
    .fill('**Lady Dijáya** pays for each Qól in New area, says [[misa]]. <b>Truly</b>')
  await page.getByRole('button', { name: 'Done' }).click()
  const bargain = page.getByRole('article', { name: 'The bargain' })
  await expect(bargain).toContainText('<b>Truly</b>')
  for (const [link, arrival] of [
    ['Lady Dijáya', page.getByRole('article', { name: 'Lady Dijáya' })],
    ['Qól', page.getByRole('region', { name: 'Bestiary' })],
    ['New area', page.getByRole('article', { name: /area 1/i })],
    ['misa', page.getByRole('region', { name: 'Party', exact: true })],
  ] as const) {
    await bargain.getByRole('button', { name: link }).click()
    await expect(arrival).toBeVisible()
    await command(page, 'The bargain')
  }

  await page.getByLabel('Shared in the players’ recap').check()
  await page.getByRole('button', { name: 'Export' }).click()
  const recap = await saved(app, 'Save the players’ recap')
  expect(recap).toMatch(/Fought Mrúr \(3\)[^]*### The bargain/)
  expect(recap).not.toMatch(/traitor|### Lady/)
  expect(await saved(app, 'Save the referee’s record')).toMatch(/### Lady Dijáya[^]*traitor/)
})

test('a log of 100,000 entries is searched and scrolled with few of them on the page', async ({ app }) => {
  const nights = Array.from({ length: 200 }, (_, night) => ({
    kind: 'log',
    count: 500,
    entries: Array.from({ length: 500 }, (_, line) => {
      const index = night * 500 + line
      return {
        time: index * 5,
        text: `Kágesh swings, blow ${index}.`,
        at: Date.UTC(2020, 0, 4 + 7 * night, 19, 0, line),
      }
    }),
  }))
  const records = [
    { kind: 'header', format: 'petal-screen', version: 1 },
    ...nights,
    { kind: 'snapshot', state: { name: 'Long', clock: 500_000 } },
  ]
  await writeFile(join(app.home, 'Long.petal'), records.map((record) => `${JSON.stringify(record)}\n`).join(''))
  const page = await app.launch({ file: 'Long.petal' })
  await page.getByRole('button', { name: 'Log', exact: true }).click()
  const lines = page.getByRole('region', { name: 'Lines of the log' })
  await expect(lines).toContainText('Night 200')
  await page.getByRole('button', { name: 'The whole campaign' }).click()
  await expect(lines).toContainText('blow 0.')
  await lines.evaluate((element) => element.scrollTo(0, element.scrollHeight))
  await expect(lines).toContainText('blow 99999.')
  expect(await lines.getByRole('listitem').count()).toBeLessThan(60)
  await page.getByLabel('Search the log').fill('kagesh 54321.')
  await expect(lines.getByRole('listitem')).toHaveText([/Night 109.*Day 189.*blow 54321/])
})
