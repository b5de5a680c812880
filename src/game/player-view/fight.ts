import type { Character } from '../characters/schema'
import { anyShownStanding, byLetter, groupsOf, membersOf, standingIn, type CombatView } from '../combat/fight'
import { ALLIES, bandsOf, describeRound, FOES, nextTurn } from '../combat/order'
import { rowNumbers } from '../combat/row-numbers'
import type { CombatState, Fight, Group } from '../combat/schema'
import type { Body } from '../core/schema'
import { describeClock } from '../core/time'
import { highestSuccess, type Test } from '../dice/d20'
import type { Creature } from '../library/creature-schema'
import { UNKNOWN_EMBLEM } from '../library/terms'
import { shownConditions } from './conditions'
import type { FightView, ShownCharacter, ShownGroup, ShownNumber } from './view'

export const guise = ({ name, emblem }: Creature, alias: string | undefined): { name: string; emblem: string } =>
  alias ? { name: alias, emblem: UNKNOWN_EMBLEM } : { name, emblem }

/** Grouped by what the players can see and ordered by letter, so that how the referee grouped them stays secret. */
function shownGroups(state: CombatState, fight: Fight): ShownGroup[] {
  const shown = new Map<string, ShownGroup>()
  for (const group of groupsOf(state, fight)) {
    const seen = { ...guise(group.creature, group.alias), ally: !!group.ally }
    const key = JSON.stringify(seen)
    const entry = shown.get(key) ?? { ...seen, members: [] }
    for (const { letter, hidden, fled, hp, maxHp } of membersOf(state, group))
      if (letter && !hidden && !fled)
        entry.members.push({ letter, state: !hp ? 'fallen' : hp < maxHp ? 'wounded' : 'unhurt' })
    if (entry.members.length) shown.set(key, entry)
  }
  for (const { members } of shown.values()) members.sort((a, b) => byLetter(a.letter, b.letter))
  return [...shown.values()].sort((a, b) => byLetter(a.members[0]?.letter ?? '', b.members[0]?.letter ?? ''))
}

const shownNumber = (test: Test): ShownNumber => ({
  atMost: highestSuccess(test),
  ...(test.edge && { edge: test.edge }),
})

/** As the referee's choice, but among shown foes alone, and blind to which of them are dormant. */
function shownFocus(state: CombatState, fight: Fight): Group | undefined {
  const groups = groupsOf(state, fight).filter((group) => !group.ally && anyShownStanding(state, group))
  const firstLetter = (group: Group): string => membersOf(state, group).find((foe) => !foe.hidden)?.letter ?? ''
  const chosen = fight.focus.flatMap((id) => groups.find((group) => group.id === id) ?? [])[0]
  return chosen ?? groups.sort((a, b) => b.hd - a.hd || byLetter(firstLetter(a), firstLetter(b)))[0]
}

/** An edge from its size, its attacks or its dread of daylight would tell what is behind an alias. Its HD is public. */
const asPlayersKnow = (group: Group): Group =>
  group.alias ? { ...group, creature: { ...group.creature, large: undefined, attacks: [], abilities: [] } } : group

/** A secret condition must not show through the numbers either. */
const withoutSecrets = <Each extends Body>(body: Each): Each =>
  body.conditions.length ? { ...body, conditions: body.conditions.filter(({ secret }) => !secret) } : body

export function fightView(view: CombatView, fight: Fight): FightView {
  const { state } = view
  const groups = shownGroups(state, fight)
  const chosen = shownFocus(state, fight)
  const focus = chosen && asPlayersKnow(chosen)
  const opponents = (chosen ? standingIn(state, chosen) : [])
    .filter(({ hidden }) => !hidden)
    .sort((a, b) => byLetter(a.letter ?? '', b.letter ?? ''))
    .map(withoutSecrets)
  const next = fight.round ? nextTurn(state, fight) : undefined
  const turnOf = ({ id, hp }: Character): ShownCharacter['turn'] => {
    if (!hp) return 'out'
    return id === fight.turn ? 'now' : id === next ? 'next' : fight.acted.includes(id) ? 'acted' : 'waiting'
  }
  const { before, after } = bandsOf(state, fight)
  return {
    scene: 'fight',
    time: describeClock(state.clock),
    heading: describeRound(fight),
    ...((fight.turn === FOES || fight.turn === ALLIES) && { sideActing: fight.turn }),
    ...(focus && groups.filter(({ ally }) => !ally).length > 1 && { against: guise(focus.creature, focus.alias).name }),
    groups,
    characters: [...before, ...after].map(withoutSecrets).map((character) => {
      const { melee, ranged } = rowNumbers(view, character, focus, fight.turn === FOES, opponents).usual
      return {
        name: character.name,
        seat: character.seat,
        turn: turnOf(character),
        hp: character.hp,
        maxHp: character.maxHp,
        armour: character.armour,
        ...shownConditions(character.conditions),
        ...(focus && { melee: shownNumber(melee), ranged: shownNumber(ranged) }),
      }
    }),
  }
}
