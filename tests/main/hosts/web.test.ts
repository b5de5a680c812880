import { once } from 'node:events'
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { DISMISSED, PLAYER_SOCKET, REFEREE_SOCKET, UPLOAD_PATH } from '#ipc/wire'
import { startWebHost } from '#main/hosts/web/server'
import { scratchFolder } from '../scratch'
import { newFile } from '../storage/files'
import { PAGES, png, startWeb } from './start-web'

describe('the browser host', () => {
  it('serves its pages on loopback to the holder of the secret', async () => {
    const { url, origin, ask } = await startWeb()
    expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/)
    const page = await fetch(url)
    expect(await page.text()).toBe(PAGES['referee.html'])
    expect(page.headers.get('content-security-policy')).toContain("script-src 'self'")
    const headers = { cookie: page.headers.get('set-cookie')?.split(';')[0] ?? '' }
    expect(await (await fetch(`${origin}/player`, { headers })).text()).toBe(PAGES['player.html'])
    expect((await ask('/assets/referee-1a2b.js', headers)).headers['cache-control']).toContain('immutable')
    for (const path of ['/private.txt', '/assets/../private.txt', '/assets/..%2fprivate.txt', '//'])
      expect((await ask(path, headers)).statusCode).toBe(404)
  })

  it('refuses a missing or wrong secret, a foreign Origin and a foreign Host', async () => {
    const { secret, ask, connect } = await startWeb()
    const strangers = [
      ['', {}],
      ['?secret=guess', {}],
      [secret, { origin: 'http://elsewhere.test' }],
      [secret, { host: 'elsewhere.test' }],
    ] as const
    for (const [query, headers] of strangers) {
      expect((await ask(`/${query}`, headers)).statusCode).toBe(403)
      expect((await ask(UPLOAD_PATH + query, headers, 'POST')).statusCode).toBe(403)
      expect((await ask(`/player${query}`, headers)).statusCode).toBe(403)
      await expect(connect(REFEREE_SOCKET + query, headers)).rejects.toThrow('403')
    }
  })

  it('serves the player page from another origin, which has nothing of the referee’s and is refused there', async () => {
    const referee = await startWeb()
    const player = await referee.openPlayer()
    expect(player.origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/)
    expect(player.origin).not.toBe(referee.origin)
    expect(await player.page.text()).toBe(PAGES['player.html'])
    for (const path of ['/', '/assets/referee-1a2b.js'])
      expect((await player.ask(path, player.headers)).statusCode).toBe(404)
    await expect(player.connect(REFEREE_SOCKET, player.headers)).rejects.toThrow('403')
    expect((await player.ask('/player')).statusCode).toBe(403)
    await expect(player.connect(PLAYER_SOCKET)).rejects.toThrow('403')

    // A browser sends a host's cookies to all of its ports.
    const cookie = (await referee.ask(`/${referee.secret}`)).headers['set-cookie']?.[0]?.split(';')[0]
    const asPlayerPage = { cookie, origin: player.origin }
    await expect(referee.connect(REFEREE_SOCKET, asPlayerPage)).rejects.toThrow('403')
    expect((await referee.ask(UPLOAD_PATH, asPlayerPage, 'POST')).statusCode).toBe(403)
  })

  it('takes a picture of 25 MB and no more, and gives it to a player page only while it is shown', async () => {
    const { service, secret, ask, connect, openPlayer } = await startWeb()
    await service.request('campaign.create', 'Night')
    await expect(service.request('picture.add', btoa('<svg/>'))).rejects.toThrow('not a PNG')
    await expect(service.request('picture.add', png(25 * 2 ** 20 + 1))).rejects.toThrow('at most 25 MB')
    const { socket, messages } = await connect(REFEREE_SOCKET + secret)
    socket.send(JSON.stringify({ id: 1, name: 'picture.add', args: [png(25 * 2 ** 20)] }))
    while (!messages.some(({ id }) => id === 1)) await once(socket, 'message')
    expect(messages).toContainEqual({ id: 1, value: expect.any(String) })

    const picture = await service.request('picture.add', png(20))
    const player = await openPlayer()
    const playerStatus = async () => (await player.ask(`/pictures/${picture}`, player.headers)).statusCode
    await service.request('campaign.run', { name: 'creature.picture', args: { id: 'qol', picture } })
    expect([(await ask(`/pictures/${picture}${secret}`)).statusCode, await playerStatus()]).toEqual([200, 404])
    await service.request('stage.set', { scene: { kind: 'creature', id: 'qol' } })
    expect(await playerStatus()).toBe(200)
    await service.request('stage.set', { blackout: true })
    expect(await playerStatus()).toBe(404)
  }, 60_000)

  it('sends a change before its reply, and players nothing but views', async () => {
    const { service, secret, connect, openPlayer } = await startWeb()
    await service.request('campaign.create', 'Night')
    const player = await (await openPlayer()).watch()
    const referee = await connect(REFEREE_SOCKET + secret)
    const call = { name: 'campaign.rename', args: { name: 'Day' } }
    referee.socket.send(JSON.stringify({ id: 1, name: 'campaign.run', args: [call] }))
    await vi.waitFor(() => expect(referee.messages).toContainEqual({ id: 1 }))
    expect(
      referee.messages.map(({ name, id }) => name ?? id).filter((each) => each === 'change' || each === 1),
    ).toEqual(['change', 1])
    await vi.waitFor(() => expect(player.messages).toMatchObject([{ campaign: 'Night' }, { campaign: 'Day' }]))
    expect(service.session.display).toBe('windowed')

    player.socket.send(JSON.stringify({ id: 1, name: 'campaign.undo', args: [] }))
    await vi.waitFor(() => expect(service.session.display).toBe('closed'))
    expect(service.session.campaign?.state.name).toBe('Day')
  })

  it('sends all that an action gives rise to as one message, and the reply only to the page that asked', async () => {
    const { service, secret, connect } = await startWeb()
    await service.request('campaign.sample')
    await service.whyUnsaved()
    const [asker, other] = [await connect(REFEREE_SOCKET + secret), await connect(REFEREE_SOCKET + secret)]
    const firsts = [asker, other].map(async ({ socket }) => JSON.parse(String((await once(socket, 'message'))[0])))
    const call = { name: 'campaign.rename', args: { name: 'Day' } }
    asker.socket.send(JSON.stringify({ id: 1, name: 'campaign.run', args: [call] }))
    const events = ['save', 'change', 'view', 'session'].map((name) => ({ name }))
    expect(await Promise.all(firsts)).toMatchObject([[...events, { id: 1 }], events])
  })

  it('dismisses player pages', async () => {
    const { service, openPlayer } = await startWeb()
    const closed = once((await (await openPlayer()).watch()).socket, 'close')
    await service.request('display.set', 'closed')
    expect((await closed)[0]).toBe(DISMISSED)
  })

  it('opens a copy of an uploaded campaign, and keeps nothing of a file that is not one', async () => {
    const { service, home, origin, secret } = await startWeb()
    const upload = async (name: string, body: Buffer) =>
      (
        await fetch(`${origin}${UPLOAD_PATH}${secret}&name=${name}`, { method: 'POST', body: new Uint8Array(body) })
      ).json()
    expect(await upload('../Brought.petal', await readFile(await newFile()))).toEqual({})
    expect(await upload('map.png', Buffer.alloc(3_000_000))).toEqual({
      error: '“map.png” is not a Petal Screen campaign.',
    })
    expect(service.session.campaign?.path).toBe(join(home, 'Brought.petal'))
    expect((await readdir(home)).sort()).toEqual(['.settings', 'Brought.petal', 'Brought.petal.lock'])
  })

  it('says when its port is taken', async () => {
    const { environment, pages, port } = await startWeb()
    await expect(startWebHost(environment, pages, Number(port))).rejects.toThrow(`port ${port}: it is in use`)
  })

  it.each(['', '{"theme":', '[1]', '{"theme":"pink","recent":7}'])('starts over the settings %j', async (corrupt) => {
    const home = await scratchFolder()
    await mkdir(join(home, '.settings'))
    await writeFile(join(home, '.settings/config.json'), corrupt)
    const { service } = await startWeb(home)
    expect(service.session).toMatchObject({ theme: 'dark', recent: [] })
    await service.request('session.theme', 'light')
    expect((await startWeb(home)).service.session.theme).toBe('light')
  })
})
