import { enablePatches, freeze, produceWithPatches, type Patch } from 'immer'
import type { z } from 'zod'
import { knownFight } from '../combat/fight'
import type { LogEntry } from '../core/log'
import type { GameEvent } from '../core/play'
import type { Scene } from '../core/scene'
import { recording, typedFirst, type Dice, type Face } from '../dice/dice'
import { Refusal } from '../dice/refusal'
import type { NightMarker } from '../journal/commands'
import { openLibrary } from '../library/library'
import type { Rulebook } from '../library/schema'
import { renewForTheNight } from '../magic/abilities'
import { callSchema, commands, type CommandName } from './commands'
import { settle } from './dispatch'
import type { CampaignGame } from './game'
import { campaignSchema, type Campaign } from './schema'

enablePatches()

/** What the game cannot supply for itself. */
export interface World {
  rulebook: Rulebook
  dice: Dice
  /** A random id that starts with a letter, of lower-case letters and digits. */
  newId(): string
}

/** One undo step. */
export interface Outcome {
  state: Campaign
  label: string
  patches: Patch[]
  inverses: Patch[]
  log: LogEntry[]
  /** Where the action would turn the player display. */
  scene?: Scene
}

export const newCampaign = (name: string): Campaign => freeze(checked(campaignSchema, { name }), true)

/** Parses, or refuses with the first thing wrong. */
export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const [{ path, message }] = result.error.issues as [z.core.$ZodIssue]
  const field = path.findLast((key) => typeof key === 'string')
  throw new Refusal(field ? `Check “${field}”: ${message}.` : `${message}.`)
}

/** A key set to `undefined` means the same as none. Copied into the state, it would erase a value. */
function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutBlanks)
  if (typeof value !== 'object' || !value) return value
  const kept: Record<string, unknown> = {}
  for (const [key, each] of Object.entries(value)) if (each !== undefined) kept[key] = withoutBlanks(each)
  return kept
}

/** Validates a call from outside and runs it. A refused one throws a `Refusal` and changes nothing. */
export function runCommand(before: Campaign, call: unknown, world: World, { newSitting = false } = {}): Outcome {
  const { name, args, faces: typed = [] } = checked(callSchema, call)
  if (!Object.hasOwn(commands, name)) throw new Refusal(`There is no command “${name}”.`)
  const command: { label: string; args: z.ZodType; run(game: CampaignGame & NightMarker, args: never): void } =
    commands[name as CommandName]
  const parsed = withoutBlanks(checked(command.args, args ?? {}))

  const log: LogEntry[] = []
  const thrown: Face[] = []
  const events: GameEvent[] = []
  let scene: Scene | undefined

  const [state, patches, inverses] = produceWithPatches(before, (draft) => {
    const write = (text: string): void => {
      log.push({ time: draft.clock, text, ...(thrown.length && { dice: thrown.splice(0) }) })
    }
    const game: CampaignGame & NightMarker = {
      state: draft,
      book: world.rulebook,
      library: openLibrary(world.rulebook, before.own),
      dice: recording(thrown, typedFirst(typed, world.dice)),
      quietDice: world.dice,
      newId: world.newId,
      emit: (event) => events.push(event),
      log: write,
      beginNight: (text) => log.push({ time: draft.clock, text, night: true }),
    }
    if (newSitting) renewForTheNight(draft)
    command.run(game, parsed as never)
    scene = settle(game, events)
    const known = knownFight(draft)
    if (known && known.id !== knownFight(before)?.id) scene = { kind: 'fight' }
    if (typed.length) throw new Refusal(`Nothing here called for the typed ${typed.join(', ')}.`)
    // No die goes unshown, even one that led to nothing worth a line of its own.
    if (thrown.length) write(command.label)
  })
  return { state, label: log[0]?.text ?? command.label, patches, inverses, log, ...(scene && { scene }) }
}
