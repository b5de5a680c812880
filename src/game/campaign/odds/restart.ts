import { memoOf } from '../../characters/memo'
import { bySeats, featuresOf } from '../../characters/party'
import type { Character } from '../../characters/schema'
import { currentFight, groupsOf, membersOf, type CombatView, type MemoGroup } from '../../combat/fight'
import type { CombatState, Fight, Foe, Group } from '../../combat/schema'
import type { WithMemo } from '../../core/memo'
import type { Prompt } from '../../core/prompt-schema'
import { shapeCharacter, shapeFight, shapeFoe, shapeFor, shapeGroup, shapeItem } from './shapes'

function copyPrompt(prompt: Prompt): Prompt {
  if (prompt.kind === 'defence') return { ...prompt, blows: [...prompt.blows] }
  return prompt.kind === 'reprieve' ? { ...prompt, waiting: [...prompt.waiting] } : { ...prompt }
}

/** Returns a function that sets the fight up afresh, with a new copy of all that fighting can change. */
export function restarter({ state, book }: CombatView): () => CombatState {
  const shapeFeature = shapeFor(bySeats(state).flatMap((character) => featuresOf(book, character)))
  const first = {
    fight: shapeFight(currentFight(state) as Fight),
    characters: bySeats(state).map((character) =>
      Object.assign(shapeCharacter(character), {
        items: character.items.map(shapeItem),
        memo: memoOf(character, featuresOf(book, character).map(shapeFeature)),
      }),
    ),
    groups: groupsOf(state, currentFight(state) as Fight).map((group) => ({
      group: shapeGroup(group),
      members: membersOf(state, group).map(shapeFoe),
    })),
    timers: Object.values(state.timers),
  }
  const { clock, place, houseRules, fightId, prompts } = state
  // Made once and filled anew for each fight.
  const { characters, fights, groups, foes, timers } = JSON.parse(JSON.stringify(state)) as CombatState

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
    const copy: MemoGroup = (groups[group.id] = { ...group })
    copy.spent = group.spent.slice()
    copy.foeIds = group.foeIds.slice()
    copy.memo = { members: members.map(copyFoe), standing: undefined, tally: undefined }
    return copy
  }

  return () => {
    const fight: WithMemo<Fight, object> = (fights[first.fight.id] = { ...first.fight })
    fight.acted = fight.acted.slice()
    fight.spent = fight.spent.slice()
    fight.shooters = fight.shooters.slice()
    fight.groupIds = fight.groupIds.slice()
    fight.memo = { groups: first.groups.map(copyGroup), early: undefined, bands: undefined }
    const memo = { seated: first.characters.map(copyCharacter), timers: first.timers.map((timer) => ({ ...timer })) }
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
