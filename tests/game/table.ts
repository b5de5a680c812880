import { isDeepStrictEqual } from 'node:util'
import { applyPatches } from 'immer'
import { expect } from 'vitest'
import type { CommandArgs, CommandName } from '#game/campaign/commands'
import { newCampaign, runCommand, type Outcome, type World } from '#game/campaign/engine'
import { describePrompt } from '#game/campaign/prompts'
import { sampleParty } from '#game/campaign/sample'
import { campaignSchema, type Campaign } from '#game/campaign/schema'
import { currentFight, foesOf, groupOf } from '#game/combat/fight'
import type { Answer, Prompt } from '#game/core/prompt-schema'
import { seededDice, typedFirst, type Dice } from '#game/dice/dice'
import { rulebook } from '#main/rulebook'

type Sheet = Partial<Omit<CommandArgs<'character.add'>, 'scores'>> & {
  scores?: Partial<CommandArgs<'character.add'>['scores']>
}

export function found<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`The test expected to find ${what}.`)
  return value
}

export const span = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, at) => first + at)

/** Dice that show these faces, and fail the test if asked for more. */
export const loaded = (...faces: number[]): Dice =>
  typedFirst(faces, (sides, byHand) => seededDice(0)(sides, found(byHand, `a face for a d${sides}`)))

// Vitest's comparison is slow, so it runs only to explain a difference.
function expectSame(actual: unknown, wanted: unknown, what: string) {
  if (!isDeepStrictEqual(actual, wanted)) expect(actual, what).toStrictEqual(wanted)
}

const asSaved = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value))

/** A campaign played through the real engine. Every action is checked for saving, undoing and redoing exactly. */
export class Table {
  readonly world: World
  readonly history: Outcome[] = []
  state: Campaign = newCampaign('Test')

  constructor(seed = 1) {
    let ids = 0
    this.world = { rulebook, dice: seededDice(seed), newId: () => `id${++ids}` }
  }

  /** `faces` stand in for the first dice that the action throws; the engine refuses any that are left over. */
  do<Name extends CommandName>(name: Name, args?: CommandArgs<Name>, faces?: number[]): this {
    const before = this.state
    const outcome = runCommand(before, { name, args, faces }, this.world)
    const { state, patches, inverses } = outcome
    expectSame(campaignSchema.parse(asSaved(state)), state, `${name} leaves a state that saves and loads unchanged`)
    expectSame(applyPatches(state, asSaved(inverses)), before, `${name} can be undone`)
    expectSame(applyPatches(before, asSaved(patches)), state, `${name} can be redone`)
    this.state = state
    this.history.push(outcome)
    return this
  }

  undo(steps = 1): this {
    for (const { inverses } of this.history.splice(-steps).reverse()) this.state = applyPatches(this.state, inverses)
    return this
  }

  get view() {
    return { state: this.state, book: rulebook }
  }

  get last() {
    return found(this.history.at(-1), 'an action')
  }

  get log() {
    return this.last.log.map(({ text }) => text)
  }

  /** The sides of every die that the last action threw. */
  get thrown() {
    return this.last.log.flatMap(({ dice = [] }) => dice.map(([sides]) => sides))
  }

  /** Unless told otherwise: a human Agent of level 1, with 10 in everything, 50 HP and no gear. */
  join(name: string, { scores, ...sheet }: Sheet = {}): this {
    const tens = { STR: 10, DEX: 10, CON: 10, INT: 10, PSY: 10, CHA: 10 }
    const plain = { species: 'human', class: 'agent', level: 1, maxHp: 50 }
    return this.do('character.add', { name, ...plain, ...sheet, scores: { ...tens, ...scores } })
  }

  pc(name: string) {
    return found(
      Object.values(this.state.characters).find((character) => character.name === name),
      name,
    )
  }

  item(name: string, gearId: string) {
    return found(
      this.pc(name).items.find((item) => item.gearId === gearId),
      `${name}’s ${gearId}`,
    )
  }

  editItem(name: string, gearId: string, changes: Omit<CommandArgs<'item.edit'>, 'characterId' | 'itemId'>): this {
    return this.do('item.edit', { characterId: this.pc(name).id, itemId: this.item(name, gearId).id, ...changes })
  }

  get fight() {
    return found(currentFight(this.state), 'a fight')
  }

  /** Those of the current fight, or all that are left when there is none. */
  get foes() {
    return this.state.fightId ? foesOf(this.state, this.fight) : Object.values(this.state.foes)
  }

  foe(letter: string) {
    return found(
      this.foes.find((foe) => foe.letter === letter),
      `foe ${letter}`,
    )
  }

  group(letter = 'a') {
    return groupOf(this.state, this.foe(letter).groupId)
  }

  /** A foe by its letter, or a character by name. */
  body(who: string) {
    return /^[a-z]+$/.test(who) ? this.foe(who) : this.pc(who)
  }

  conditions(who: string) {
    return this.body(who).conditions.map(({ name }) => name)
  }

  /** A character's name, `foes` or `allies`. */
  get turn() {
    const { turn = '' } = this.fight
    return this.state.characters[turn]?.name ?? turn
  }

  /** Adds foes of 50 HP with their armour spent, unless `hp` is given. A capitalised name makes a plain creature. */
  add(count: number, creature: string, more: Partial<CommandArgs<'fight.add'>> = {}): this {
    const known = new Set(Object.keys(this.state.foes))
    const hp = Array(count).fill(50)
    this.do('fight.add', { creature: /^[a-z]/.test(creature) ? creature : { name: creature }, count, hp, ...more })
    if (!more.hp)
      for (const { id, armour } of this.foes) if (armour && !known.has(id)) this.do('body.set', { id, armour: 0 })
    return this
  }

  /** Nobody is surprised, and those named go before the foes. */
  begin(...early: string[]): this {
    this.answer('surprise', 'neither')
    return this.answer('initiative', { picked: early.map((name) => this.pc(name).id) })
  }

  next(turns = 1): this {
    for (let left = turns; left > 0; left--) this.do('fight.next')
    return this
  }

  /** Ends turns until the same one comes round again. */
  rounds(count = 1): this {
    const { round, turn } = this.fight
    const reached = () => this.fight.round - round - count + (this.fight.turn === turn ? 1 : 0) > 0
    while (!reached()) this.next()
    return this
  }

  hurt(who: string, amount: number | string, more: Partial<CommandArgs<'body.hurt'>> = {}, faces?: number[]): this {
    return this.do('body.hurt', { targets: who.split(' ').map((each) => this.body(each).id), amount, ...more }, faces)
  }

  /** One foe's blow, which hits unless told otherwise. */
  blow(letter: string, who: string, more: Partial<CommandArgs<'foe.attack'>> = {}, faces?: number[]): this {
    return this.do('foe.attack', { foeId: this.foe(letter).id, targetId: this.body(who).id, ...more }, faces)
  }

  pass(minutes: number, faces?: number[]): this {
    return this.do('time.pass', { minutes }, faces)
  }

  rules(rules: CommandArgs<'campaign.houseRules'>['rules']): this {
    return this.do('campaign.houseRules', { rules })
  }

  prompts(kind?: Prompt['kind']) {
    return this.state.prompts.filter((prompt) => !kind || prompt.kind === kind)
  }

  /** What the referee reads, for every pending prompt of a kind. */
  asked(kind?: Prompt['kind']) {
    return this.prompts(kind).map((prompt) => describePrompt(this.view, prompt))
  }

  titles(kind?: Prompt['kind']) {
    return this.asked(kind).map(({ title }) => title)
  }

  ask(kind: Prompt['kind']) {
    return found(this.asked(kind)[0], `a prompt of kind ${kind}`)
  }

  offered(kind: Prompt['kind']) {
    return this.ask(kind).choices?.map(({ label }) => label)
  }

  /** Answers the oldest prompt of a kind: with a choice's id or label, with dice rolled by hand, or in full. */
  answer(kind: Prompt['kind'], given: string | number[] | Answer = {}, faces?: number[]): this {
    const { id } = found(this.prompts(kind)[0], `a prompt of kind ${kind}`)
    const answer =
      typeof given === 'string'
        ? { choice: this.ask(kind).choices?.find(({ label }) => label === given)?.id ?? given }
        : Array.isArray(given)
          ? { numbers: given }
          : given
    return this.do('prompt.answer', { id, ...answer }, faces)
  }
}

/** One plain character, Ana. */
export const alone = (sheet?: Sheet) => new Table().join('Ana', sheet)

/** Ana, Bo, Cy and Di, plain characters in seats 1 to 4. */
export const foursome = (sheet?: Sheet) => alone(sheet).join('Bo', sheet).join('Cy', sheet).join('Di', sheet)

/** Kágesh, Mísa, Chtík and Visán. */
export function sample(seed?: number) {
  const table = new Table(seed)
  table.state = sampleParty(table.world)
  return table
}
