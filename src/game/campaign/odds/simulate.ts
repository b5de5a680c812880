import { party } from '../../characters/party'
import { enemiesStanding, needFight } from '../../combat/fight'
import { beginRounds } from '../../combat/opening'
import { endTurn } from '../../combat/turns'
import type { GameEvent } from '../../core/play'
import type { Dice } from '../../dice/dice'
import { fightEncounter } from '../../encounters/meeting'
import { fireTimers } from '../clock'
import { settle } from '../dispatch'
import type { CampaignGame, CampaignView } from '../game'
import { answerPrompt } from '../prompts'
import type { PageCampaign } from '../schema'
import { MOST_ROUNDS, type Odds } from './arena'
import { answerAll, takeTurn } from './tactics'

function copyOf<Entry>(record: Record<string, Entry>, copy: (entry: Entry) => Entry): Record<string, Entry> {
  const copies: Record<string, Entry> = {}
  for (const id in record) copies[id] = copy(record[id] as Entry)
  return copies
}

/** Copies all that a fight can change, and shares the rest. */
const freshCopy = (arena: PageCampaign): PageCampaign => ({
  ...arena,
  characters: copyOf(arena.characters, (character) => ({
    ...character,
    conditions: [...character.conditions],
    drained: { ...character.drained },
    items: character.items.map((item) => (item.usage ? { ...item, usage: { ...item.usage } } : { ...item })),
  })),
  fights: copyOf(arena.fights, (fight) => ({
    ...fight,
    acted: [...fight.acted],
    spent: [...fight.spent],
    shooters: [...fight.shooters],
  })),
  groups: copyOf(arena.groups, (group) => ({ ...group, spent: [...group.spent] })),
  foes: copyOf(arena.foes, (foe) => ({ ...foe, conditions: [...foe.conditions] })),
  timers: copyOf(arena.timers, (timer) => ({ ...timer })),
  prompts: arena.prompts.map((prompt) => {
    if (prompt.kind === 'defence') return { ...prompt, blows: [...prompt.blows] }
    return prompt.kind === 'reprieve' ? { ...prompt, waiting: [...prompt.waiting] } : { ...prompt }
  }),
})

function playOut(game: CampaignGame, events: GameEvent[], odds: Odds): void {
  const { state } = game
  const fight = needFight(state)
  const standing = party(state).filter(({ hp }) => hp)
  const firstRound = Math.max(1, fight.round)
  // The opening's prompts go in their own order: surprise decides whether initiative comes first.
  while (!fight.round && state.prompts[0]) answerPrompt(game, state.prompts[0], {})
  beginRounds(game, fight)

  let round = firstRound
  let won: boolean
  for (;;) {
    settle(game, events)
    won = !enemiesStanding(state, fight).length
    if (won || !standing.some(({ hp }) => hp) || fight.round - firstRound >= MOST_ROUNDS) break
    round = fight.round
    takeTurn(game, fight, fight.turn as string)
    endTurn(game, fight)
  }
  events.length = 0
  if (won && standing.some(({ conditions }) => conditions.length)) letPoisonWork(game)

  const down = standing.filter(({ hp }) => !hp).length
  odds.fights++
  if (down === standing.length) odds.everyoneDown++
  else if (won) odds.won++
  if (down) odds.someoneDown++
  odds.lengths[round - firstRound] = (odds.lengths[round - firstRound] ?? 0) + 1
}

function letPoisonWork(game: CampaignGame): void {
  answerAll(game)
  for (const { dueAt } of Object.values(game.state.timers)) game.state.clock = Math.max(game.state.clock, dueAt)
  fireTimers(game, ({ event }) => event.kind === 'condition-ends')
}

/** Returns a function that fights so many more times, by the rules that play uses, and adds to `odds`. */
export function simulator({ state, book }: CampaignView, dice: Dice): (fights: number, odds: Odds) => Odds {
  let serial = 0
  const events: GameEvent[] = []
  const game: CampaignGame = {
    state: JSON.parse(JSON.stringify(state)) as PageCampaign,
    book,
    // Everyone in a fight carries a copy of their entry, so no rule that runs here opens it.
    library: undefined as never,
    dice,
    newId: () => `sim-${serial++}`,
    emit: (event) => events.push(event),
  }
  const card = game.state.encounters[game.state.encounterId ?? '']
  if (card) fightEncounter(game, card)
  const arena = game.state
  const firstFreeId = serial

  return (fights, odds) => {
    for (let left = fights; left > 0; left--) {
      serial = firstFreeId
      game.state = freshCopy(arena)
      playOut(game, events, odds)
    }
    return odds
  }
}
