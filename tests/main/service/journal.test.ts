import MarkdownIt from 'markdown-it'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import type { CommandArgs, CommandCall, CommandName } from '#game/campaign/commands'
import type { LogQuery } from '#ipc/journal'
import { fileOf, HEADER } from '../storage/files'
import { start } from './start'

const HOUR = 3_600_000

async function atTable() {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 7, 22) })
  onTestFinished(() => void vi.useRealTimers())
  const started = await start()
  const { service, campaign } = started
  await service.request('campaign.sample')
  const run = <Name extends CommandName>(name: Name, args: CommandArgs<Name>) =>
    service.request('campaign.run', { name, args } as CommandCall)
  return {
    ...started,
    run,
    wait: (hours: number) => vi.setSystemTime(Date.now() + hours * HOUR),
    find: async (query: LogQuery) =>
      (await service.request('journal.rows', { ...query, offset: 0, count: 1000 })).rows.map(({ text }) => text),
    exported: async (audience: 'players' | 'referee', sitting?: number) =>
      (await service.request('journal.export', { audience, sitting })).markdown,
    async share(name: string, text: string) {
      await run('journal.add', { kind: 'note', name, text })
      const id = Object.values(campaign().state.journal).find((page) => page.name === name)?.id ?? ''
      await run('journal.edit', { id, shared: true })
      return id
    },
    async reopen() {
      const { path } = campaign()
      await service.request('campaign.close')
      await service.request('campaign.open', path)
    },
  }
}

describe('the log', () => {
  it('is divided into game nights, which run past midnight and leave preparation unnumbered', async () => {
    const { service, run, wait, reopen } = await atTable()
    await run('log.note', { text: 'We begin' })
    wait(4)
    await run('time.pass', { minutes: 10 })
    wait(72)
    await run('log.note', { text: 'An idea for next week' })
    wait(72)
    await run('time.pass', { minutes: 10 })
    await run('journal.night', {})
    await reopen()
    expect((await service.request('journal.sittings')).map(({ night, from, to }) => [night, from, to])).toEqual([
      [1, 480, 490],
      [undefined, 490, 490],
      [2, 490, 500],
      [3, 500, 500],
    ])
  })

  it('is searched by words in any order, without case or accents, and follows undo', async () => {
    const { service, run, find } = await atTable()
    for (const text of ['The Hlüss took Mísa', 'Mísa sleeps', 'Ru’ún']) await run('log.note', { text })
    expect(await find({ source: 'log', text: 'MISA hluss' })).toEqual(['The Hlüss took Mísa'])
    expect(await find({ source: 'log', text: 'ruun' })).toEqual(['Ru’ún'])
    await service.request('campaign.undo')
    expect(await find({ source: 'log', text: 'ruun' })).toEqual([])
  })

  it('serves any window of 100,000 entries, headed by night and day', async () => {
    const records = Array.from({ length: 200 }, (_, night) => ({
      kind: 'log',
      count: 500,
      entries: Array.from({ length: 500 }, (_, line) => {
        const index = night * 500 + line
        return { time: index * 10, text: `Entry ${index}.`, at: (night + 1) * 168 * HOUR + line }
      }),
    }))
    const { service } = await start()
    await service.request(
      'campaign.open',
      await fileOf(HEADER, ...records, { kind: 'snapshot', state: { name: 'Long' } }),
    )
    const rows = (query: Partial<LogQuery>, offset = 0) =>
      service.request('journal.rows', { source: 'log', ...query, offset, count: 2 })
    expect(await rows({}, 99_499)).toMatchObject({
      total: 100_000,
      rows: [{ text: 'Entry 99499.' }, { text: 'Entry 99500.', heading: { sitting: { night: 200 } } }],
    })
    expect((await rows({}, 143)).rows.map(({ heading }) => heading)).toEqual([undefined, {}])
    expect((await rows({ day: 2 })).total).toBe(144)
    expect((await rows({ text: '77777.' })).rows).toMatchObject([{ heading: { sitting: { night: 156 } } }])
  })
})

it('has a recap due once on reopening, and only after play', async () => {
  const { service, campaign, run, wait, reopen } = await atTable()
  await run('log.note', { text: 'Only preparing' })
  await reopen()
  expect(campaign().recapDue).toBeUndefined()
  await run('time.pass', { minutes: 10 })
  expect(campaign().recapDue).toBeUndefined()
  wait(72)
  await run('log.note', { text: 'Preparing again' })
  await reopen()
  expect(campaign().recapDue).toBe(true)
  const { sitting, log } = await service.request('journal.recap')
  expect([sitting?.night, log.at(-1)?.text]).toEqual([1, 'Waiting for 1 Turn'])
  expect(campaign().recapDue).toBeUndefined()
})

it.each([
  [1, 'dice.roll', { notation: 'd6' }, ['gift']],
  [6, 'dice.roll', { notation: 'd6' }, []],
  [1, 'journal.night', {}, []],
] as const)('after %i hours, %s %j leaves %j spent for the night', async (hours, name, args, spent) => {
  const { service, campaign, run } = await atTable()
  const log = { kind: 'log', count: 1, entries: [{ time: 480, text: 'Used', at: Date.now() - hours * HOUR }] }
  const snapshot = { kind: 'snapshot', state: { name: 'Night', spentTonight: ['gift'] } }
  await service.request('campaign.open', await fileOf(HEADER, log, snapshot))
  await run(name, args)
  expect(campaign().state.spentTonight).toEqual(spent)
})

describe('the players’ recap', () => {
  /** The same night as the players know it. With `secrets`, the referee does much else besides. */
  async function playNight(secrets: boolean) {
    const { service, campaign, run, share, exported, reopen } = await atTable()
    const foes = () => Object.values(campaign().state.foes)
    if (secrets) {
      await run('fight.add', { creature: 'hluss', count: 2 })
      await run('fight.end', {})
      await service.request('stage.set', { scene: { kind: 'title' } })
    }
    service.showDisplay('windowed')
    if (secrets) {
      await run('log.note', { text: 'The guide is a traitor' })
      await run('journal.add', { kind: 'person', name: 'The poisoner', text: 'Hides in the well' })
      await run('timer.add', { label: 'The roof falls', minutes: 500 })
      await run('journal.edit', { id: await share('Second thoughts', 'Withdrawn'), shared: false })
      await service.request('stage.set', { blackout: true })
      await service.request('stage.set', { scene: { kind: 'creature', id: 'ssu' } })
      await service.request('stage.set', { scene: { kind: 'title' }, blackout: false })
    }
    await service.request('stage.set', { scene: { kind: 'text', title: 'On the door', text: 'Keep out' } })
    const [creature, hp] = secrets ? ['qol', 9] : ['warriors', 4]
    await run('fight.add', { creature, hd: 1, count: 3, hp: [hp, hp, hp], alias: 'Hooded figures' })
    if (secrets) await run('fight.add', { creature: 'mrur', count: 5, hidden: true })
    await run('body.hurt', { targets: foes().flatMap(({ id, letter }) => (letter === 'a' ? id : [])), amount: '99' })
    await service.request('stage.set', { scene: { kind: 'title' } })
    await share('The bargain', 'Ten Káitars a head')
    await reopen()
    return { players: await exported('players'), referee: await exported('referee') }
  }

  it('is the same, byte for byte, whatever the referee kept secret', async () => {
    const [plain, secretive] = [await playNight(false), await playNight(true)]
    expect(secretive.players).toBe(plain.players)
    expect(plain.players.replace('Saturday,', 'Saturday').split('\n').filter(Boolean)).toEqual([
      '# The Road to Fasíltum: the story so far',
      '## Saturday 7 March 2026',
      '### Day 1',
      '- On the door: Keep out',
      '- Fought Hooded figures (3)',
      '- Hooded figures: 1 of 3 fell',
      '## Notes',
      '### The bargain',
      'Ten Káitars a head',
    ])
    for (const secret of ['Hlǘss', 'traitor', 'Hides in the well', 'The roof falls', 'Withdrawn', 'Qól', 'Mrúr'])
      expect(secretive.referee).toContain(secret)
  })

  it('forgets what is undone, and keeps the rest through a copy', async () => {
    const { service, run, find } = await atTable()
    service.showDisplay('fullscreen')
    await run('fight.add', { creature: 'mrur', count: 2 })
    await run('fight.add', { creature: 'qol', count: 2 })
    await service.request('stage.set', { scene: { kind: 'text', title: 'Run', text: '' } })
    await service.request('campaign.undo')
    await service.request('campaign.open', await service.request('campaign.saveCopy'))
    expect(await find({ source: 'seen' })).toEqual(['Fought Mrúr (2)', 'Run'])
    await service.request('campaign.redo')
    expect(await find({ source: 'seen' })).toEqual(['Fought Mrúr (2)', 'Run', 'Fought Qól (2)'])
  })

  it('can cover one night', async () => {
    const { service, run, wait, share, exported } = await atTable()
    service.showDisplay('windowed')
    for (const title of ['First', 'Second', 'Third']) {
      await service.request('stage.set', { scene: { kind: 'text', title, text: '' } })
      wait(0.1)
      await run('time.pass', { minutes: 10 })
      await share(`${title} note`, '')
      await run('time.pass', { minutes: 10 })
      wait(168)
    }
    const [, second] = await service.request('journal.sittings')
    expect((await exported('players', second?.id)).match(/First|Second|Third/g)).toEqual(['Second', 'Second'])
  })
})

it('exports markup in names, notes and the log as text', async () => {
  const { service, run, share, exported } = await atTable()
  const markup = '<b>x</b> ![map](https://example.com/m.png)'
  service.showDisplay('windowed')
  await run('campaign.rename', { name: markup })
  await run('log.note', { text: `${markup}\n# *loud*` })
  await service.request('stage.set', { scene: { kind: 'text', title: '1. First', text: markup } })
  await share(markup, `${markup} **meant** [[Mísa]]`)
  const render = (markdown: string) => new MarkdownIt({ html: true }).render(markdown)
  const [players, referee] = [render(await exported('players')), render(await exported('referee'))]
  for (const html of [players, referee]) {
    expect(html).not.toMatch(/<b>|<img|<ol|<em>/)
    expect(html).toContain('<strong>meant</strong> Mísa')
  }
  expect(referee).toContain('&lt;b&gt;x&lt;/b&gt; ![map](https://example.com/m.png) # *loud*')
})
