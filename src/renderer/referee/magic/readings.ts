import { party } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import { describeTest, testFor, type Reason } from '#game/characters/tests'
import { currentFight, isFoe, nameOf, type Combatant } from '#game/combat/fight'
import { ATTRIBUTES } from '#game/core/terms'
import { fold, listed } from '#game/core/text'
import { modesAt } from '#game/library/magic/entries'
import type { Mode } from '#game/library/magic/schema'
import { searcher } from '#game/library/search'
import { knacksOf, usesOf } from '#game/magic/abilities'
import { objectionTo } from '#game/magic/casting'
import { sourcesOf } from '#game/magic/spellbook'
import { levelOf } from '#game/magic/targets'
import type { Action, Desk } from '../command-line/intent'
import { findTargets, idsOf, namesOf, wordsOf } from '../command-line/targets'
import { repertoireOf, SOURCE_NAMES } from './repertoire'
import { useMagic } from './store'

/** Reads `[who] what [targets]`. Targets are taken from the end for as long as they name somebody. */
function readLine({ view: { state }, screen }: Desk, rest: string) {
  const words = wordsOf(rest.toLowerCase())
  const [who] = (words.length > 1 && findTargets(state, words.slice(0, 1))) || []
  if (who) words.shift()
  let split = words.length
  while (split > 1 && findTargets(state, words.slice(split - 1, split))) split--
  const named = findTargets(
    state,
    words.slice(split).filter((word) => word !== 'on'),
  )
  const turn = currentFight(state)?.turn
  const likely = (each: Character): number => Number(each.id === turn) * 2 + Number(each.id === screen.selection[0])
  return {
    who,
    characters: who ? (isFoe(who) ? [] : [who]) : party(state).sort((a, b) => likely(b) - likely(a)),
    what: words
      .slice(0, split)
      .filter((word, at) => word !== 'on' || at < split - 1)
      .join(' '),
    /** With none typed, the selection. */
    targetsFor: (actor: Combatant): string[] =>
      named ? idsOf(named) : screen.selection.filter((id) => id !== actor.id),
  }
}

/** Each way to work an entry, found by its mode's name, with or without the entry's. */
const waysOf = (entry: { name: string; aliases: string[]; modes: Mode[] }, level: number) => {
  const modes = modesAt(entry, level)
  return (modes.length ? modes : [undefined]).map((mode, index) => ({
    mode,
    name: index ? `${entry.name} ${mode?.name}` : entry.name,
    aliases: [...(index ? [] : entry.aliases), ...(mode?.name ? [`${entry.name} ${mode.name}`, mode.name] : [])],
    title: `${entry.name}${mode?.name && modes.length > 1 ? ` (${mode.name})` : ''}`,
  }))
}

function onWhom({ view: { state } }: Desk, targets: string[], mode?: Mode): string {
  const bodies = targets.flatMap((id) => state.characters[id] ?? state.foes[id] ?? [])
  return bodies.length && mode?.targets !== 'caster' ? ` on ${namesOf(state, bodies)}` : ''
}

export const readCast: Action['read'] = (desk, rest) => {
  const { view, run } = desk
  const { who, characters, what, targetsFor } = readLine(desk, rest)
  if (!what) return { preview: 'Cast what? As in “cast light”, “cast doomkill b c”, or “cast b sleep” for a foe' }
  const options = (who && isFoe(who) ? [who] : characters).flatMap((caster: Combatant) =>
    (isFoe(caster) ? useMagic().spells : repertoireOf(caster)).flatMap((spell) =>
      waysOf(spell, levelOf(view.state, caster)).map((way) => ({ ...way, caster, spell })),
    ),
  )
  const [found] = searcher(options)(what)
  if (!found)
    return { preview: `${who ? `${nameOf(view.state, who)} has no` : 'Nobody here has a'} spell like “${what}”` }
  const { caster, spell, mode, title } = found
  const [source] = isFoe(caster) ? [] : sourcesOf(view.state, caster, spell.id)
  const objection = !isFoe(caster) && !mode?.free && objectionTo(view, caster, spell, source)
  if (objection) return { preview: objection }
  const targets = targetsFor(caster)
  return {
    preview: `${nameOf(view.state, caster)} casts ${title}${onWhom(desk, targets, mode)}${source ? ` · ${SOURCE_NAMES[source]}` : ''}`,
    targets,
    run: () => run('spell.cast', { casterId: caster.id, spellId: spell.id, mode: mode?.name, targets }),
  }
}

export const readUse: Action['read'] = (desk, rest) => {
  const { view, run } = desk
  const { characters, what, targetsFor } = readLine(desk, rest)
  const options = characters.flatMap((character) => {
    const { id: characterId } = character
    const targets = targetsFor(character)
    const abilities = usesOf(view.book, character).map(({ name, atFoe }) => ({
      name,
      preview: `${character.name} uses ${name}${atFoe ? onWhom(desk, targets) : ''}`,
      run: () => run('ability.use', { characterId, name, targetId: targets[0] }),
    }))
    const devices = character.items.flatMap((item) => {
      const entry = useMagic().item(item.magic?.id)
      return (entry?.modes.length ? waysOf({ ...entry, aliases: [item.name] }, character.level) : []).map((way) => ({
        ...way,
        preview: `${character.name} uses ${way.title}${onWhom(desk, targets, way.mode)}`,
        run: () => run('magic.useItem', { characterId, itemId: item.id, mode: way.mode?.name, targets }),
      }))
    })
    return [...abilities, ...devices]
  })
  const [found] = what ? searcher(options)(what) : []
  return found
    ? { preview: found.preview, run: found.run }
    : { preview: 'Use what? An ability or a magic item, as in “use sneak”' }
}

/** The character of a seat, or else whoever has the turn or is selected. */
function characterFor({ view: { state }, screen }: Desk, words: string[]): Character | undefined {
  const seat = words.find((word) => /^\d+$/.test(word))
  if (seat) return party(state).find((each) => each.seat === Number(seat))
  return state.characters[screen.selection[0] ?? ''] ?? state.characters[currentFight(state)?.turn ?? '']
}

export const readTest: Action['read'] = (desk, rest) => {
  const words = wordsOf(rest.toLowerCase())
  const character = characterFor(desk, words)
  const attribute = ATTRIBUTES.find((each) => words.includes(fold(each)))
  if (!character || !attribute) return { preview: 'Test whom, and what? As in “test 2 dex”, or “test 2 dex adv”' }
  const reasons = (['advantage', 'disadvantage'] as const).flatMap((edge): Reason[] =>
    words.some((word) => edge.startsWith(word)) ? [{ edge, why: 'Circumstances' }] : [],
  )
  const hd = Number.parseInt(words.find((word) => /^\d+hd$/.test(word)) ?? '') || undefined
  const needed = describeTest(testFor(desk.view.book, character, { attribute, reasons, hd }))
  const knacks = reasons.length ? '' : listed(knacksOf(desk.view.book, character).map(({ why }) => why))
  return {
    preview: `${character.name} tests ${attribute}: ${needed}${knacks && ` · may apply: ${knacks}`}`,
    run: () => desk.run('character.test', { characterId: character.id, attribute, reasons, hd, now: true }),
  }
}

export const readPrayer: Action['read'] = (desk, rest) => {
  const character = /^\d*$/.test(rest) && characterFor(desk, [rest])
  if (!character) return { preview: 'Who prays? As in “pray 4”' }
  return {
    preview: `${character.name} calls for Divine Intervention`,
    run: () => desk.run('magic.pray', { characterId: character.id }),
  }
}
