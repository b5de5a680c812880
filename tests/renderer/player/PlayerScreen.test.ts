import { mount } from '@vue/test-utils'
import { describe, expect, it, vi } from 'vitest'
import type { PlayerView } from '#game/player-view/view'
import PlayerPage from '../../../src/renderer/player/PlayerPage.vue'
import PlayerScreen from '../../../src/renderer/player/PlayerScreen.vue'
import { burdenedPartyOf, character, fight, groupsOf, partyOf, VIEWS } from './views'

vi.mock('../../../src/renderer/ui/emblem-outline', () => ({ outlineOf: (name: string) => `outline of ${name}` }))

function show(view: PlayerView) {
  const screen = mount(PlayerScreen, { props: { view } })
  const texts = (selector: string) => screen.findAll(selector).map((each) => each.text().replace(/\s+/g, ' '))
  return { screen, texts }
}

describe('outside a fight', () => {
  it('names the campaign and the time, or the game when no campaign is open', () => {
    expect(show(VIEWS.title).texts('.tv-name, .tv-date')).toEqual(['The Road to Fasíltum', 'Day 3, 11:42'])
    expect(show({ scene: 'title' }).screen.text()).toBe('The Petal Hack')
  })

  it('shows a creature with its emblem and how to say it', () => {
    const { screen, texts } = show(VIEWS.creature)
    expect(texts('.tv-name')).toEqual(['Thúnru’u', 'THOON-roo-oo'])
    expect(screen.get('.emblem path').attributes('d')).toBe('outline of troll')
  })

  it('counts the bands of an encounter, and those that there is no room for', () => {
    expect(show(VIEWS['encounter with three bands']).texts('.tv-band')).toEqual(['Mrúr', 'Serpent men× 12', 'Hlüss× 4'])
    expect(show(VIEWS['encounter with ten bands']).texts('.tv-distance')).toEqual(['And 2 more · Far Away'])
  })

  it('stays black until the first view arrives', async () => {
    const listeners: ((view: PlayerView) => void)[] = []
    const bridge = { listen: (listener: (view: PlayerView) => void) => listeners.push(listener) }
    const page = mount(PlayerPage, { props: { bridge, togglesFullscreen: false } })
    expect(page.get('[data-scene=blackout]').text()).toBe('')
    for (const listener of listeners) listener(VIEWS.title)
    await page.vm.$nextTick()
    expect(page.text()).toContain('The Road to Fasíltum')
  })
})

describe('the foes', () => {
  it('are lettered while they stand, and counted once they fall', () => {
    const { texts } = show(fight(groupsOf([4], { fallenEvery: 3 })))
    expect(texts('.tv-member')).toEqual(['A', 'BWounded', 'D'])
    expect(texts('.tv-tally')).toEqual(['3 standing · 1 fallen'])
  })

  it('come before allies, who are called so', () => {
    const { texts } = show(fight(groupsOf([2, 1], { allies: 1 }).reverse()))
    expect(texts('.tv-tally')).toEqual(['2 standing', 'Allies · 1 standing'])
  })

  it('keep all sixty letters beside a full party, however they are split into six groups', () => {
    for (let small = 1; small <= 11; small++) {
      const sizes = [small, small, 60 - 5 * small, small, small, small]
      const { texts } = show(fight(groupsOf(sizes, { suffix: ' of the Temple of Sárku' }), burdenedPartyOf(8)))
      expect(texts('.tv-letter')).toHaveLength(60)
    }
  })

  it('get a key to their wounds when there is no room for the word', () => {
    expect(show(VIEWS['60 foes, 8 characters']).texts('.tv-wound-key')).toEqual(['Wounded'])
    expect(show(VIEWS['14 foes, 4 characters']).texts('.tv-wound-key')).toEqual([])
  })

  it('are counted as a horde, while a small group beside them keeps its letters', () => {
    const { texts } = show(VIEWS['1,000 foes'])
    expect(texts('.tv-tally, .tv-counted')).toEqual([
      '849 standing · 141 fallen',
      '213 wounded',
      '5 standing · 1 fallen',
    ])
    expect(texts('.tv-letter')).toHaveLength(5)
  })

  it('are summed up when their groups outrun the screen', () => {
    expect(show(VIEWS['40 groups, 12 characters']).texts('.tv-rest')).toEqual(['And 32 more groups, with 384 standing'])
  })

  it('follow each new view without being drawn anew', async () => {
    const { screen, texts } = show(fight(groupsOf([3])))
    const last = screen.findAll('.tv-member')[2]?.element
    const members = [
      { letter: 'a', state: 'fallen' },
      { letter: 'b', state: 'unhurt' },
      { letter: 'c', state: 'wounded' },
    ] as const
    await screen.setProps({ view: fight(groupsOf([3]).map((group) => ({ ...group, members: [...members] }))) })
    expect(texts('.tv-member')).toEqual(['B', 'CWounded'])
    expect(screen.findAll('.tv-member')[1]?.element).toBe(last)
  })
})

describe('the party', () => {
  it('is told of no roll while it has no numbers', () => {
    const { screen } = show(fight([], [character({ melee: undefined, ranged: undefined })]))
    expect(screen.text()).not.toMatch(/Roll this|Melee/)
  })

  it('is told in words whose turn it is', () => {
    expect(show(fight([], partyOf(4))).texts('.tv-turn')).toEqual(['Has acted', 'Your turn', 'Next', ''])
  })

  it.each([
    ['foes', 'Foes’ turn: defend!', 'Roll this or less to defend against Mrúr'],
    ['allies', 'Allies’ turn', 'Roll this or less to attack Mrúr'],
  ] as const)('is told what its numbers are for while the %s act', (sideActing, ...told) => {
    const { texts } = show(fight(groupsOf([1, 1]), [character()], { sideActing, against: 'Mrúr' }))
    expect(texts('.tv-side, .tv-purpose')).toEqual(told)
  })

  it('has Advantage marked on the number that has it, with a key', () => {
    const { screen, texts } = show(fight([], [character({ ranged: { atMost: 14, edge: 'advantage' } })]))
    expect(texts('.tv-number')).toEqual(['Melee 8', 'Ranged 14'])
    const marked = screen.findAll('.tv-number').map((number) => number.find('[aria-label=Advantage]').exists())
    expect(marked).toEqual([false, true])
    expect(texts('.tv-key')).toEqual(['Advantage'])
  })

  it('has no numbers for one who is Out of Action', () => {
    const { texts } = show(fight([], [character({ turn: 'out', hp: 0 })]))
    expect(texts('.tv-turn, .tv-number')).toEqual(['Out of Action'])
  })

  it('counts the conditions that do not fit a card', () => {
    expect(show(fight([], burdenedPartyOf(1))).texts('.tv-condition')).toHaveLength(6)
    const crowded = show(fight([], burdenedPartyOf(8)))
    expect(crowded.texts('.tv-card:first-child .tv-condition')).toEqual(['Poisoned', 'Held', '+4'])
  })

  it('always shows whoever has the turn, when there are more than eight', () => {
    const characters = partyOf(12).map((each) => character({ ...each, turn: each.seat === 11 ? 'now' : 'acted' }))
    const { screen, texts } = show(fight([], characters))
    expect(texts('[data-turn=now] .tv-name')).toEqual(['Bearer 10'])
    expect(screen.text()).toContain('4 more in the party')
  })
})
