import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { CommandArgs } from '#game/campaign/commands'
import { callingOf, originOf, sheetOf } from '#game/creation/draft'
import { awaitedBy, missingParts, openParts, problemsOf } from '#game/creation/progress'
import type { Draft } from '#game/creation/schema'
import type { Part } from '#game/creation/terms'
import { useCampaign } from '../../stores/campaign'

/** The campaign's draft, and all that follows from it. */
export const useBuilder = defineStore('builder', () => {
  const campaign = useCampaign()
  const draft = computed((): Draft => campaign.state.draft ?? {})
  /** The die for a caster’s number of first spells, if it was rolled at the table. */
  const spellDie = ref<number | ''>('')
  watch(
    () => draft.value.class,
    () => (spellDie.value = ''),
  )
  return {
    draft,
    spellDie,
    origin: computed(() => originOf(campaign.book, draft.value)),
    calling: computed(() => callingOf(campaign.book, draft.value)),
    sheet: computed(() => sheetOf(campaign.view, draft.value)),
    open: computed(() => openParts(campaign.view, draft.value)),
    missing: computed(() => missingParts(campaign.view, draft.value)),
    problems: computed(() => problemsOf(campaign.view, draft.value)),
    awaited: (part: Part) => awaitedBy(campaign.view, draft.value, part),
    choose: (choices: CommandArgs<'draft.choose'>) => campaign.run('draft.choose', choices),
    roll: (part: Part, typed?: number[], nameList?: string) =>
      campaign.run('draft.roll', { part, wholeTable: !!typed, nameList }, typed),
  }
})
