import { shallowRef, watch, type ShallowRef } from 'vue'
import type { Reply, RequestName, Requests } from '#ipc/contract'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useSession } from '../stores/session'

/** What changes whenever the log, or what the players have seen, may have. */
export function useJournalChanges(): () => unknown[] {
  const campaign = useCampaign()
  const session = useSession()
  return () => [campaign.history, session.view, session.display]
}

/** Main's reply to a journal request, kept up to date as play goes on. */
export function useAnswer<Name extends RequestName>(
  name: Name,
  args: () => Parameters<Requests[Name]>,
): Readonly<ShallowRef<Reply<Name> | undefined>> {
  const reply = shallowRef<Reply<Name>>()
  // Main answers in order, so the latest question has the last word.
  watch([args, useJournalChanges()], async ([given]) => (reply.value = (await ask(name, ...given))?.reply), {
    immediate: true,
  })
  return reply
}
