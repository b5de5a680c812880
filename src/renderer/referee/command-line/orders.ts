import { sunderable } from '#game/characters/equipment'
import { isFoe, type Combatant } from '#game/combat/fight'
import { fold } from '#game/core/text'
import { describeSpan } from '#game/core/time'
import type { Desk, Intent, Reader } from './intent'
import { findTargets, idsOf, namesOf, wordsOf } from './targets'

type Order = [word: string, meaning: string, run: () => unknown]

function ordersFor(bodies: Combatant[], rounds: number | undefined, { view, run }: Desk): Order[] {
  const ids = idsOf(bodies)
  const conditions = view.book.conditions.map((rule): Order => {
    const lasts = rounds ?? rule.rounds
    const meaning = `${rule.name}${lasts ? `, ${describeSpan(lasts)}` : ''}`
    return [rule.name, meaning, () => run('condition.add', { targets: ids, rule: { ...rule, rounds: lasts } })]
  })
  if (bodies.every(isFoe))
    return [
      ['flee', 'flee', () => run('foes.edit', { ids, fled: true })],
      ['hide', 'hide from the players', () => run('foes.edit', { ids, hidden: true })],
      ['show', 'show to the players', () => run('foes.edit', { ids, hidden: false })],
      ['remove', 'remove from the fight', () => run('foes.remove', { ids })],
      ...conditions,
    ]
  const [character] = bodies
  if (!character || isFoe(character) || bodies.length > 1) return conditions
  const { id } = character
  return [
    ['luck', 'spend Luck on the last blow', () => run('character.turnBlow', { id })],
    ...sunderable(view, character).map(({ id: itemId, name }): Order => [
      'sunder',
      `sunder ${name.toLowerCase()}`,
      () => run('character.turnBlow', { id, itemId }),
    ]),
    ...conditions,
  ]
}

/** `b prone`, `2 blinded 3`, `b c flee`, `1 luck`. */
export const readOrder: Reader = (text, desk) => {
  const [, who, word, rounds] = /^(.+?)\s+(\p{L}{2,})(?:\s+(\d+))?$/u.exec(text) ?? []
  const bodies = who && findTargets(desk.view.state, wordsOf(who))
  if (!bodies || !word) return []
  return ordersFor(bodies, Number(rounds) || undefined, desk)
    .filter(([name]) => fold(name).startsWith(fold(word)))
    .map(([name, meaning, run]): Intent => ({
      preview: `${namesOf(desk.view.state, bodies)}: ${meaning}`,
      completion: `${who} ${name.toLowerCase()}`,
      targets: idsOf(bodies),
      run,
    }))
}
