import { shallowRef, watch, type ShallowRef } from 'vue'
import type { Reply, RequestName, Requests } from '#ipc/contract'
import { ask } from './ask'
import { useCampaign } from './campaign'

/** Main's reply to a library request, kept up to date as the argument or the library changes. */
export function useReply<Name extends RequestName>(
  name: Name,
  argument: () => Parameters<Requests[Name]>[0] | undefined,
): Readonly<ShallowRef<Reply<Name> | undefined>> {
  const campaign = useCampaign()
  const reply = shallowRef<Reply<Name>>()
  watch(
    [argument, () => campaign.libraryVersion],
    async ([wanted], _, onCleanup) => {
      let superseded = false
      onCleanup(() => (superseded = true))
      const answer = wanted === undefined ? undefined : await ask(name, ...([wanted] as Parameters<Requests[Name]>))
      if (!superseded) reply.value = answer?.reply
    },
    { immediate: true },
  )
  return reply
}
