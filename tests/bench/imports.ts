import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Desk } from '../e2e/desk'
import { madeUpCreatures, NEW, TEN_YEARS } from './campaigns'
import { timeCommand } from './command-line'
import type { Bench } from './main'
import { inputToPaint, medianOf } from './probe'

const csvOf = (count: number): string =>
  ['Name,HD', ...madeUpCreatures(count).map(({ name, hd }) => `New ${name},${hd[0]}`)].join('\n')

export async function imports({ open, fileOf, app, report }: Bench): Promise<void> {
  const csv = join(app.home, 'creatures.csv')
  await writeFile(csv, csvOf(5000))
  for (const [campaign, recipe, budget] of [
    ['a new campaign', NEW, 1000],
    ['the ten-year one', TEN_YEARS, undefined],
  ] as const) {
    const page = (await open(recipe)).referee
    const desk = new Desk(page)
    await desk.pane('Workshop')
    await sleep(1000)
    // An empty Workshop opens on its importer.
    if (recipe.creatures) await desk.button('Import').click()
    const started = performance.now()
    await page.getByLabel('Files to import').setInputFiles(csv)
    const confirm = desk.button(/^Import 5,?000 creatures/)
    await page.waitForFunction(() => /Import 5,?000 creatures/.test(document.body.textContent), null, { polling: 20 })
    report.add({
      measure: `Preview 5,000 creatures in the Workshop, in ${campaign}`,
      value: performance.now() - started,
    })
    const value = await inputToPaint(page, () => confirm.click(), '[role=log]')
    report.add({ measure: `Import them there, into ${campaign}`, value })
    if (app.host !== 'browser') continue

    await app.quit()
    const byCommand = await medianOf(3, async () => timeCommand('import', csv, '--into', await fileOf(recipe)))
    report.add({ measure: `Import them by the command, into ${campaign}`, value: byCommand, budget })
  }
}
