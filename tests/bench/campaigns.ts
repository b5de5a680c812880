import { runCommand } from '#game/campaign/engine'
import { sampleCampaign } from '#game/campaign/sample'
import { campaignSchema, type Campaign } from '#game/campaign/schema'
import { pick } from '#game/dice/dice'
import { createWorld } from '#main/service/world'
import { CampaignFile } from '#main/storage/campaign-file'
import { writeNewCampaign } from '#main/storage/new-file'
import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { gatherKeepsakes } from './keepsakes'

const SYLLABLES = ['ka', 'tlé', 'mru', 'shá', 'ngo', 'dlí', 'ur', 'hlǘ', 'qo', 'vra', 'ssú', 'nye', 'ché', 'zor']
const PARTY = 4

export interface Recipe {
  /** With the book's own. */
  creatures?: number
  /** With the party; the fight is in its first Round. */
  combatants?: number
  actions?: number
  pictureMegabytes?: number
  /** So many years' worth of past characters, notes, adventures and the like. */
  keepsakes?: number
}

export const NEW: Recipe = { combatants: 20 }
export const TEN_YEARS: Recipe = {
  combatants: 20,
  actions: 100_000,
  creatures: 5000,
  pictureMegabytes: 100,
  keepsakes: 10,
}

export function madeUpCreatures(count: number) {
  const { dice, rulebook } = createWorld('names')
  const models = Object.values(rulebook.creatures)
  return Array.from({ length: count }, (_, index) => {
    const name = Array.from({ length: 2 + dice(2) }, () => pick(dice, SYLLABLES)).join('')
    return {
      ...pick(dice, models),
      id: `own-${index}`,
      name: `${name[0].toUpperCase()}${name.slice(1)} ${index}`,
      aliases: [],
    }
  })
}

/** Writes a campaign by playing it through the real engine and storage. Returns its path. */
export async function writeCampaign(folder: string, name: string, recipe: Recipe): Promise<string> {
  const { creatures = 0, combatants = 0, actions = 0, pictureMegabytes = 0, keepsakes = 0 } = recipe
  const world = createWorld(name)
  const own = madeUpCreatures(Math.max(0, creatures - Object.keys(world.rulebook.creatures).length))
  const start: Campaign = campaignSchema.parse({
    ...sampleCampaign(world),
    own: { creatures: Object.fromEntries(own.map((creature) => [creature.id, creature])) },
  })
  const path = join(folder, `${name}.petal`)
  await writeNewCampaign(path, start)
  const file = await CampaignFile.open(path, { status() {}, moved() {} })
  const play = (name: string, args = {}) => {
    const { state, ...action } = runCommand(file.state, { name, args }, world)
    file.commit(state, action)
  }
  const beginFight = (count: number, hp: number) => {
    play('fight.add', { creature: 'warriors', count, hd: 1, hp: Array(count).fill(hp) })
    for (const wanted of ['surprise', 'initiative', 'armour']) {
      const id = file.state.prompts.find(({ kind }) => kind === wanted)?.id
      if (id) play('prompt.answer', { id, ...(wanted === 'surprise' && { choice: 'neither' }) })
    }
  }

  play('place.set', { terrain: 'town' })
  for (let megabyte = 0; megabyte < pictureMegabytes; megabyte += 5)
    play('handout.add', {
      title: `Map ${megabyte}`,
      picture: file.addPicture({ type: 'image/png', bytes: randomBytes(5 << 20) }),
    })
  for (let played = 0; played < actions; played += 50) {
    beginFight(6, 40)
    for (let turn = 0; turn < 22; turn++) {
      play('body.hurt', { targets: [pick(world.dice, Object.keys(file.state.foes))], amount: 'd4' })
      play('fight.next')
    }
    play('fight.end')
    play('time.pass', { minutes: 2600 })
    for (const { id } of file.state.prompts) play('prompt.dismiss', { id })
    if (played % 2000 === 0) await file.whyUnsaved()
  }
  for (let year = 1; year <= keepsakes; year++) gatherKeepsakes(play, () => file.state, year)
  if (combatants) beginFight(combatants - PARTY, 900)
  await file.close()
  return path
}
