import { memoOf, type MemoCharacter } from '../../characters/memo'
import { featuresOf } from '../../characters/party'
import type { Character } from '../../characters/schema'
import type { CombatView, MemoGroup } from '../../combat/fight'
import type { CombatState, Fight, Foe, Group } from '../../combat/schema'
import type { WithMemo } from '../../core/memo'
import type { Prompt } from '../../core/prompt-schema'
import { uniform } from './uniform'

function copyPrompt(prompt: Prompt): Prompt {
  if (prompt.kind === 'defence') return { ...prompt, blows: [...prompt.blows] }
  return prompt.kind === 'reprieve' ? { ...prompt, waiting: [...prompt.waiting] } : { ...prompt }
}

/** In place of `map`, whose lists change their kind once it has been compiled. */
function copies<Entry, Copy>(list: readonly Entry[], copy: (entry: Entry) => Copy): Copy[] {
  const made: Copy[] = []
  for (const entry of list) made.push(copy(entry))
  return made
}

const shallowCopy = <Entry extends object>(entry: Entry): Entry => ({ ...entry })

function copyCharacter(state: CombatState, character: Character): Character {
  const copy = (state.characters[character.id] = { ...character })
  copy.conditions = character.conditions.slice()
  return copy
}

function copyFoe(state: CombatState, foe: Foe, group: Group): Foe {
  const copy: WithMemo<Foe, Group> = (state.foes[foe.id] = { ...foe })
  copy.memo = group
  copy.conditions = foe.conditions.slice()
  return copy
}

function copyGroup(state: CombatState, { group, members }: { group: Group; members: Foe[] }): Group {
  const copy: MemoGroup = (state.groups[group.id] = { ...group })
  copy.spent = group.spent.slice()
  copy.foeIds = group.foeIds.slice()
  copy.memo = { members: copies(members, (foe) => copyFoe(state, foe, copy)), standing: undefined, tally: undefined }
  return copy
}

function copyFight(state: CombatState, fight: Fight, groups: Group[]): void {
  const copy: WithMemo<Fight, object> = (state.fights[fight.id] = { ...fight })
  copy.acted = fight.acted.slice()
  copy.spent = fight.spent.slice()
  copy.shooters = fight.shooters.slice()
  copy.groupIds = fight.groupIds.slice()
  copy.memo = { groups, early: undefined, bands: undefined }
}

/** Returns a function that sets an arena's fight up afresh, with a new copy of all that fighting can change. */
export function restarter({ state: arena, book }: CombatView): () => CombatState {
  // Its collections are made once, and filled anew for each fight.
  const state = uniform(arena)
  const { clock, place, houseRules, fightId, characters, fights, groups, foes, timers, prompts } = state
  const fight = Object.values(fights)[0] as Fight
  const party: MemoCharacter[] = Object.values(characters)
  for (const character of party) character.memo = memoOf(character, uniform(featuresOf(book, character), 'features'))
  const ranks = Object.values(groups).map((group) => ({ group, members: group.foeIds.map((id) => foes[id] as Foe) }))
  const running = Object.values(timers)

  return () => {
    const afresh = copies(ranks, (rank) => copyGroup(state, rank))
    copyFight(state, fight, afresh)
    const memo = { seated: copies(party, (each) => copyCharacter(state, each)), timers: copies(running, shallowCopy) }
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
      prompts: copies(prompts, copyPrompt),
      memo,
    }
  }
}
