import { execFile } from 'node:child_process'
import { resolve } from 'node:path'
import { promisify } from 'node:util'
import type { Bench } from './main'
import { medianOf } from './probe'

export async function timeCommand(...args: string[]): Promise<number> {
  const started = performance.now()
  await promisify(execFile)(process.execPath, [resolve(import.meta.dirname, '../../bin/petal-screen.js'), ...args], {
    maxBuffer: 1e8,
  })
  return performance.now() - started
}

export async function commandLine({ app, report }: Bench): Promise<void> {
  if (app.host !== 'browser') return
  await app.quit()
  for (const line of ['find mrur', 'find --kind spell --json', 'roll 2d6', 'roll underworld --depth 9 --times 1000'])
    report.add({ measure: `\`petal-screen ${line}\``, value: await medianOf(5, () => timeCommand(...line.split(' '))) })
}
