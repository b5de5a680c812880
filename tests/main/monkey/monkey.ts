import { z } from 'zod'
import { commands } from '#game/campaign/commands'
import { runCommand, type Outcome, type World } from '#game/campaign/engine'
import { describePrompt } from '#game/campaign/prompts'
import type { Campaign } from '#game/campaign/schema'
import { seededDice, type Dice } from '#game/dice/dice'
import { Refusal } from '#game/dice/refusal'
import { rulebook } from '#main/rulebook'
import { idsIn, oneOf, valueFor } from './values'

/** Written wherever a referee keeps something from the players. */
export const SECRET = 'Hush'
const SECRET_KEYS = /^(notes?|label|secrets?)$/
const SECRET_COMMANDS = /^(log\.|fight\.rename|area\.write|journal\.)/
const DICE_KEYS = /dice|notation|amount|damage|worth|targets|^number$|^hd$/i
const NAMES = ['Ngóro’s <b>gate</b>', 'Tlayésha', 'The Blue Room', '=1+1']

const SCHEMAS = Object.entries(commands).map(
  ([name, { args }]) => [name, z.toJSONSchema(args, { io: 'input', unrepresentable: 'any' })] as const,
)
const BOOK_IDS = new Map([...idsIn(rulebook)].map(([name, ids]) => [`book ${name}`, ids]))

/**
 * Plays every command that there is, with arguments made from its schema. It finds out by trial which collection each
 * id comes from, so that a new command is covered without a line being written for it.
 */
export class Monkey {
  readonly accepted = new Set<string>()
  readonly world: World
  private readonly dice: Dice
  private readonly learnt = new Map<string, string[]>()

  constructor(
    seed: number,
    /** Arguments that cannot be guessed, by command. */
    private readonly hints: Record<string, (state: Campaign, dice: Dice) => object> = {},
  ) {
    let ids = 0
    this.dice = seededDice(seed)
    this.world = { rulebook, dice: seededDice(seed + 1), newId: () => `m${seed}-${++ids}` }
  }

  /** Tries one command a few ways. Nothing but a refusal may be thrown. */
  play(state: Campaign, tries = 12): Outcome | undefined {
    const { dice } = this
    const untried = SCHEMAS.filter(([name]) => !this.accepted.has(name))
    const [name, schema] =
      state.prompts.length && dice(4) === 1
        ? ['prompt.answer']
        : oneOf(dice, untried.length && dice(4) === 1 ? untried : SCHEMAS)
    const pools = new Map([...idsIn(state), ...BOOK_IDS])
    for (let left = tries; left > 0; left--) {
      const chosen = new Map<string, string>()
      const filler = { id: (key) => this.guessId(name, key, pools, chosen), text: (key) => this.text(name, key) }
      const args = schema
        ? { ...valueFor(schema, dice, filler), ...this.hints[name]?.(state, dice) }
        : this.answer(state)
      try {
        const outcome = runCommand(state, JSON.parse(JSON.stringify({ name, args })), this.world)
        this.accepted.add(name)
        for (const [slot, pool] of chosen) this.learnt.set(slot, [...(this.learnt.get(slot) ?? []).slice(-5), pool])
        return outcome
      } catch (error) {
        if (!(error instanceof Refusal)) throw new Error(`${name} ${JSON.stringify(args)}`, { cause: error })
      }
    }
    return undefined
  }

  private guessId(name: string, key: string, pools: Map<string, string[]>, chosen: Map<string, string>) {
    const slot = `${name} ${key}`
    const stem = (/^(ids?|targets)$/.test(key) ? name.split('.')[0] : key).replace(/(Ids?|s)$/, '').toLowerCase()
    const all = [...pools.keys()]
    const likely = this.learnt.get(slot) ?? all.filter((pool) => pool.toLowerCase().includes(stem))
    const fallback = this.dice(2) === 1 ? all : ['characters', 'foes']
    const pool = chosen.get(slot) ?? oneOf(this.dice, likely.length && this.dice(5) > 1 ? likely : fallback)
    chosen.set(slot, pool)
    return oneOf(this.dice, pools.get(pool) ?? [])
  }

  private text(name: string, key: string): string {
    if (DICE_KEYS.test(key)) return oneOf(this.dice, ['d6', '2d4+1', '3'])
    return SECRET_KEYS.test(key) || SECRET_COMMANDS.test(name) ? SECRET : oneOf(this.dice, NAMES)
  }

  private answer(state: Campaign) {
    const prompt = oneOf(this.dice, state.prompts)
    const { choices = [] } = describePrompt({ state, book: rulebook }, prompt)
    return { id: prompt.id, choice: oneOf(this.dice, [undefined, ...choices])?.id }
  }
}
