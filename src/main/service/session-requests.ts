import { z } from 'zod'
import type { CommandCall } from '#game/campaign/commands'
import { newCampaign } from '#game/campaign/engine'
import { sampleCampaign } from '#game/campaign/sample'
import type { Requests, SubjectRequests } from '#ipc/contract'
import { saveCopy, saveElsewhere } from './copies'
import type { RequestTable } from './request-table'
import { sceneSchema } from './scene-schema'

const nothing = z.undefined()
export const pathSchema = z.string().regex(/^[^\0]{1,4096}$/, 'That is not a file name')

export const sessionRequests: RequestTable<Omit<Requests, keyof SubjectRequests>> = {
  'session.get': {
    argument: nothing,
    handle(dashboard) {
      const notice = dashboard.launchNotice
      dashboard.launchNotice = undefined
      dashboard.attended = true
      return { ...dashboard.session, ...(notice && { notice }) }
    },
  },
  'session.theme': {
    argument: z.enum(['dark', 'light']),
    handle(dashboard, theme) {
      dashboard.host.settings.set({ theme })
      dashboard.emit('session', dashboard.session)
    },
  },
  'campaign.create': { argument: z.string(), handle: ({ campaigns }, name) => campaigns.create(newCampaign(name)) },
  'campaign.sample': {
    argument: nothing,
    handle: ({ campaigns, host }) => campaigns.create(sampleCampaign(host.world)),
  },
  'campaign.open': {
    argument: pathSchema.optional(),
    handle: ({ campaigns }, path) => (path ? campaigns.open(path) : campaigns.choose()),
  },
  'campaign.saveCopy': { argument: nothing, handle: saveCopy },
  'campaign.saveElsewhere': { argument: nothing, handle: saveElsewhere },
  'campaign.close': { argument: nothing, handle: ({ campaigns }) => campaigns.close() },
  'campaign.forget': {
    argument: pathSchema,
    handle(dashboard, path) {
      dashboard.host.settings.forget(path)
      dashboard.emit('session', dashboard.session)
    },
  },
  // The engine checks a call against its command's own schema.
  'campaign.run': { argument: z.custom<CommandCall>(), handle: (dashboard, call) => dashboard.run(call) },
  'campaign.undo': { argument: nothing, handle: (dashboard) => dashboard.step('undo') },
  'campaign.redo': { argument: nothing, handle: (dashboard) => dashboard.step('redo') },
  'log.before': {
    argument: z.strictObject({ before: z.number(), count: z.int().min(0).max(10_000) }),
    handle: ({ campaigns }, { before, count }) => campaigns.required.log.before(before, count),
  },
  'stage.set': {
    argument: z.strictObject({ scene: sceneSchema.optional(), blackout: z.boolean().optional() }),
    handle: (dashboard, stage) => dashboard.show(stage),
  },
  'display.set': {
    argument: z.enum(['auto', 'windowed', 'closed']),
    handle: ({ host }, wanted) => host.setDisplay(wanted),
  },
}
