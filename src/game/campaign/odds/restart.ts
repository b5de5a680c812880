import { memoOf } from '../../characters/memo'
import { bySeats, featuresOf } from '../../characters/party'
import type { Character } from '../../characters/schema'
import { currentFight, groupsOf, membersOf, type CombatView } from '../../combat/fight'
import type { CombatState, Fight, Foe, Group } from '../../combat/schema'
import type { WithMemo } from '../../core/memo'
import type { Prompt } from '../../core/prompt-schema'
import { soonestDue } from '../../core/timers'
import type { Item } from '../../items/schema'

/** Gives every entry of a kind these fields first, present or not: objects of one shape are several times quicker. */
const shaper =
  <Entry extends object>(...fields: (keyof Entry | 'memo')[]) =>
  (entry: Entry): Entry => {
    const keys = [...fields, ...Object.keys(entry).sort()]
    // Parsing makes an object with room for all its fields.
    const shaped = JSON.parse(JSON.stringify(Object.fromEntries(keys.map((key) => [key, null])))) as Entry
    for (const key of keys as (keyof Entry)[]) shaped[key] = entry[key]
    return shaped
  }

const shapeItem = shaper<Item>(
  'gearId',
  'weapon',
  'armourDie',
  'guard',
  'material',
  'usage',
  'capacity',
  'inUse',
  'bonus',
  'damageBonus',
  'broken',
  'wards',
  'magic',
  'scroll',
  'note',
)
const shapeCharacter = shaper<Character>(
  'memo',
  'absent',
  'dead',
  'diedAt',
  'warGod',
  'deity',
  'clan',
  'newcomer',
  'portrait',
  'armourRolled',
  'armourWear',
  'luckSpent',
  'healedToday',
  'lastBlow',
)
const shapeFoe = shaper<Foe>('letter', 'hidden', 'fled', 'facing', 'laidToRest', 'harvested', 'lostEarlier', 'diedAt')
const shapeGroup = shaper<Group>('memo', 'alias', 'ally', 'dormant', 'leader', 'steel', 'averted')
const shapeFight = shaper<Fight>('memo', 'surprise', 'turn', 'over')

function copyPrompt(prompt: Prompt): Prompt {
  if (prompt.kind === 'defence') return { ...prompt, blows: [...prompt.blows] }
  return prompt.kind === 'reprieve' ? { ...prompt, waiting: [...prompt.waiting] } : { ...prompt }
}

/** Returns a function that sets the fight up afresh, with a new copy of all that fighting can change. */
export function restarter({ state, book }: CombatView): () => CombatState {
  const first = {
    fight: shapeFight(currentFight(state) as Fight),
    characters: bySeats(state).map((character) =>
      Object.assign(shapeCharacter(character), {
        items: character.items.map(shapeItem),
        memo: memoOf(character, featuresOf(book, character)),
      }),
    ),
    groups: groupsOf(state, currentFight(state) as Fight).map((group) => ({
      group: shapeGroup(group),
      members: membersOf(state, group).map(shapeFoe),
    })),
    timers: Object.values(state.timers),
    noTimerBefore: soonestDue(state),
  }
  const { clock, place, houseRules, fightId, prompts } = state
  // Made once and filled anew for each fight.
  const { characters, fights, groups, foes } = JSON.parse(JSON.stringify(state)) as CombatState

  function copyCharacter(character: Character): Character {
    const copy = (characters[character.id] = { ...character })
    copy.conditions = character.conditions.slice()
    copy.items = character.items.map((item) => ({ ...item }))
    return copy
  }

  function copyFoe(foe: Foe): Foe {
    const copy = (foes[foe.id] = { ...foe })
    copy.conditions = foe.conditions.slice()
    return copy
  }

  function copyGroup({ group, members }: { group: Group; members: Foe[] }): Group {
    const copy: WithMemo<Group, object> = (groups[group.id] = { ...group })
    copy.spent = group.spent.slice()
    copy.foeIds = group.foeIds.slice()
    copy.memo = { members: members.map(copyFoe) }
    return copy
  }

  return () => {
    const fight: WithMemo<Fight, object> = (fights[first.fight.id] = { ...first.fight })
    fight.acted = fight.acted.slice()
    fight.spent = fight.spent.slice()
    fight.shooters = fight.shooters.slice()
    fight.groupIds = fight.groupIds.slice()
    fight.memo = { groups: first.groups.map(copyGroup), early: undefined, bands: undefined }
    const timers: CombatState['timers'] = {}
    for (const timer of first.timers) timers[timer.id] = { ...timer }
    const memo = { seated: first.characters.map(copyCharacter), noTimerBefore: first.noTimerBefore }
    return {
      clock,
      place,
      houseRules,
      fightId,
      characters,
      fights,
      groups,
      foes,
      timers,
      prompts: prompts.map(copyPrompt),
      memo,
    }
  }
}
