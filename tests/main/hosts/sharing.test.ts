import { once } from 'node:events'
import type { NetworkInterfaceInfo } from 'node:os'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { DISMISSED, MOST_MISSED_PULSES, PLAYER_SOCKET, PULSE_MS, REFEREE_SOCKET, UPLOAD_PATH } from '#ipc/wire'
import { ShortCode } from '#main/hosts/sharing/code'
import { localNetworks } from '#main/hosts/sharing/networks'
import { clientOf, png, startWeb } from './start-web'

type Web = Awaited<ReturnType<typeof startWeb>>

/** Starts sharing, and gives the code as a screen would. */
async function shared(web?: Web) {
  const referee = web ?? (await startWeb())
  const { service } = referee
  if (!service.session.campaign) await service.request('campaign.create', 'Night')
  await service.request('sharing.start')
  const { url } = (await service.request('sharing.get')) ?? expect.unreachable()
  const client = clientOf(url)
  const codePath = new URL(url).pathname
  const headers = { cookie: (await client.ask(codePath)).headers['set-cookie']?.[0]?.split(';')[0] ?? '' }
  return {
    ...client,
    referee,
    service,
    url,
    codePath,
    headers,
    statusOf: async (path: string, given: object = headers) => (await client.ask(path, given)).statusCode,
    watch: (options = {}) => client.connect(PLAYER_SOCKET, headers, options),
    expectScreens: (screens: number) =>
      vi.waitFor(async () => expect(await service.request('sharing.get')).toMatchObject({ screens })),
  }
}

describe('sharing the player display', () => {
  it('is off at every launch, and quitting blanks the screens', async () => {
    const { referee, url, watch } = await shared()
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\d{6}$/)
    const closed = once((await watch()).socket, 'close')
    await referee.close()
    expect((await closed)[0]).toBe(DISMISSED)
    expect(await (await startWeb(referee.home)).service.request('sharing.get')).toBeNull()
  })

  it('serves what the player page needs, and nothing of the referee’s', async () => {
    const { referee, codePath, headers, statusOf, ask, connect } = await shared()
    const needed = ['player-3c_d.js', 'player-5e-f.css', 'inter-7a8b.woff2'].map((name) => `/assets/${name}`)
    for (const path of [codePath, ...needed, '/emblems/troll.svg']) expect(await statusOf(path), path).toBe(200)
    const script = '/assets/referee-1a2b.js'
    for (const path of ['/', '/referee.html', script, `/emblems/..${script}`, '/private.txt'])
      expect(await statusOf(path), path).toBe(404)
    expect((await ask(`${UPLOAD_PATH}?name=a.petal`, headers, 'POST')).statusCode).toBe(403)
    await expect(connect(REFEREE_SOCKET + referee.secret, headers)).rejects.toThrow('403')
    const token = headers.cookie.split('=')[1]
    expect((await referee.ask(`/?secret=${token}`, headers)).statusCode).toBe(403)
  })

  it('refuses a missing code, a foreign Origin and a foreign Host', async () => {
    const { codePath, headers, statusOf, connect } = await shared()
    const foreign = [{ origin: 'http://elsewhere.test' }, { host: 'elsewhere.test' }]
    for (const given of [{}, ...foreign.map((each) => ({ ...headers, ...each }))]) {
      expect(await statusOf('/assets/player-3c_d.js', given)).toBe(403)
      await expect(connect(PLAYER_SOCKET, given)).rejects.toThrow('403')
    }
    for (const given of foreign) expect(await statusOf(codePath, given)).toBe(403)
  })

  it('gives a picture only while it is shown, whichever page claims to ask', async () => {
    const { service, origin, headers, statusOf } = await shared()
    const picture = await service.request('picture.add', png(20))
    await service.request('campaign.run', { name: 'creature.picture', args: { id: 'qol', picture } })
    const status = () => statusOf(`/pictures/${picture}`, { ...headers, referer: `${origin}/` })
    expect(await status()).toBe(404)
    await service.request('stage.set', { scene: { kind: 'creature', id: 'qol' } })
    expect(await status()).toBe(200)
    await service.request('stage.set', { blackout: true })
    expect(await status()).toBe(404)
  })

  it('sends views, counts screens, and cuts off one that speaks', async () => {
    const { service, watch, expectScreens } = await shared()
    const [quiet, loud] = [await watch(), await watch()]
    await expectScreens(2)
    loud.socket.send(JSON.stringify({ id: 1, name: 'campaign.close', args: [] }))
    await expectScreens(1)
    await service.request('stage.set', { blackout: true })
    await vi.waitFor(() => expect(quiet.messages).toMatchObject([{ campaign: 'Night' }, { scene: 'blackout' }]))
    expect(service.session).toMatchObject({ display: 'closed', campaign: { state: { name: 'Night' } } })
  })

  it('stops counting a screen that has gone without a word', async () => {
    const { watch, expectScreens } = await shared()
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(() => void vi.useRealTimers())
    const closed = once((await watch({ autoPong: false })).socket, 'close')
    vi.advanceTimersByTime(PULSE_MS * (MOST_MISSED_PULSES + 1))
    await closed
    vi.useRealTimers()
    await expectScreens(0)
  })

  it('puts in the players’ recap only what a screen was there to see', async () => {
    const { service, watch, expectScreens } = await shared()
    const show = (title: string) => service.request('stage.set', { scene: { kind: 'text', title, text: 'Words' } })
    await show('Rehearsal')
    await show('Welcome')
    await watch()
    await expectScreens(1)
    await show('Omen')
    await service.request('sharing.stop')
    await show('Afterthought')
    const recap = JSON.stringify(await service.request('journal.export', { audience: 'players' }))
    expect(recap).toMatch(/Welcome.*Omen/)
    expect(recap).not.toMatch(/Rehearsal|Afterthought/)
  })

  it.each(['sharing.stop', 'sharing.start'] as const)('cuts every screen off on %s', async (request) => {
    const before = await shared()
    const { socket, messages } = await before.watch()
    const closed = once(socket, 'close')
    await before.service.request(request)
    await before.service.request('stage.set', { scene: { kind: 'exploration' } })
    expect((await closed)[0]).toBe(DISMISSED)
    expect(messages).toMatchObject([{ scene: 'title' }])

    const after = await shared(before.referee)
    const oldToken = { cookie: before.headers.cookie.replace(before.port, after.port) }
    await expect(after.connect(PLAYER_SOCKET, oldToken)).rejects.toThrow('403')
    await after.expectScreens(0)
  })

  it('makes a guesser wait, but not a screen that is already in', async () => {
    const { codePath, statusOf } = await shared()
    for (const guess of ['/1', '/2', '/3', '/4', '/5']) expect(await statusOf(guess, {})).toBe(403)
    expect([await statusOf(codePath, {}), await statusOf(codePath)]).toEqual([429, 200])
  })

  it('takes another port when its own is taken', async () => {
    const { port: taken } = await startWeb()
    const { port, codePath, statusOf } = await shared(await startWeb(undefined, taken))
    expect(port).not.toBe(taken)
    expect(await statusOf(codePath)).toBe(200)
  })
})

describe('the short code', () => {
  it('allows five misses a minute from one device, and twenty from all', () => {
    const code = new ShortCode()
    const miss = (from: string) => Array.from({ length: 6 }, () => code.judge('0', from, 0))
    expect(miss('a')).toEqual(['wrong', 'wrong', 'wrong', 'wrong', 'wrong', 'wait'])
    expect(code.judge(code.digits, 'z', 0)).toBe('right')
    for (const from of 'bcd') miss(from)
    expect(code.judge(code.digits, 'z', 59_000)).toBe('wait')
    expect(code.judge(code.digits, 'a', 60_000)).toBe('right')
  })
})

describe('local networks', () => {
  it('are the private ones, with the home network first', () => {
    const at = (...addresses: string[]) => addresses.map((address) => ({ address }) as NetworkInterfaceInfo)
    const interfaces = {
      lo: at('127.0.0.1', '::1'),
      bridge: at('172.17.0.1'),
      wire: at('203.0.113.9', '172.32.0.1'),
      vpn: at('10.8.0.2'),
      wifi: at('fe80::1', '192.168.1.20'),
    }
    expect(localNetworks(interfaces).map(({ name }) => name)).toEqual(['wifi', 'vpn', 'bridge'])
  })
})
