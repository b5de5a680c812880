import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { expect, it } from 'vitest'
import { commands } from '#game/campaign/commands'
import { describePrompt } from '#game/campaign/prompts'
import { sampleCampaign } from '#game/campaign/sample'
import { campaignSchema, type Campaign } from '#game/campaign/schema'
import type { Scene } from '#game/core/scene'
import { rulebook } from '#main/rulebook'
import { CampaignFile } from '#main/storage/campaign-file'
import { writeNewCampaign } from '#main/storage/new-file'
import { encodePicture } from '#main/storage/pictures'
import { viewOf } from '../../game/player-view/audience'
import { scratchFolder } from '../scratch'
import { hintsWith, PICTURE } from './hints'
import { Monkey, SECRET } from './monkey'

const CAMPAIGNS = 8
const ACTIONS_EACH = 1250
const UNDO_REACH = 1000
const listener = { status() {}, moved() {} }

function expectSame(actual: unknown, wanted: unknown, what: string) {
  if (!isDeepStrictEqual(actual, wanted)) expect(actual, what).toEqual(wanted)
}

function scenesOf(state: Campaign): Scene[] {
  const cards = Object.keys(state.encounters).map((id) => ({ kind: 'encounter', id }))
  const maps = Object.keys(state.maps).map((id) => ({ kind: 'map', id }))
  return [{ kind: 'title' }, { kind: 'fight' }, { kind: 'exploration' }, ...cards, ...maps]
}

it('10,000 random commands of every kind stay valid, undo and redo exactly, and leak nothing', async () => {
  const folder = await scratchFolder()
  const monkey = new Monkey(1975, hintsWith(encodePicture(PICTURE).hash))
  for (let night = 0; night < CAMPAIGNS; night++) {
    const path = join(folder, `${night}.petal`)
    await writeNewCampaign(path, sampleCampaign(monkey.world))
    let file = await CampaignFile.open(path, listener)
    file.addPicture(PICTURE)
    const states = [file.state]
    while (states.length <= ACTIONS_EACH) {
      const { state, ...action } = monkey.play(file.state) ?? {}
      if (!state || !(action.patches.length + action.log.length)) continue
      file.commit(state, action)
      states.push(state)
      const asked = state.prompts.slice(-5).map((prompt) => describePrompt({ state, book: rulebook }, prompt))
      expect(JSON.stringify([asked, action.log])).not.toMatch(/undefined|NaN|\[object/)
      expect(JSON.stringify(scenesOf(state).map((scene) => viewOf(state, scene))), action.label).not.toContain(SECRET)
    }
    expectSame(campaignSchema.parse(JSON.parse(JSON.stringify(file.state))), file.state, 'the campaign is valid')

    await file.close()
    file = await CampaignFile.open(path, listener)
    let at = ACTIONS_EACH
    expectSame(file.state, states[at], 'reopened')
    while (file.history.undo) expectSame((file.undo(), file.state), states[--at], `undoing ${file.history.redo}`)
    expect(at).toBe(ACTIONS_EACH - UNDO_REACH)
    while (file.history.redo) expectSame((file.redo(), file.state), states[++at], `redoing ${file.history.undo}`)
    expect(at).toBe(ACTIONS_EACH)
    await file.close()
  }
  expect(Object.keys(commands).filter((name) => !monkey.accepted.has(name))).toEqual([])
}, 600_000)
