import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Share } from '#ipc/sharing'
import { bridge } from '../../bridge/referee'
import { ask } from '../stores/ask'

export const useSharing = defineStore('sharing', () => {
  const share = shallowRef<Share | null>(null)

  async function catchUp(): Promise<void> {
    const answer = await ask('sharing.get')
    if (answer) share.value = answer.reply
  }

  bridge.listen(({ name, data }) => {
    if (name === 'share') share.value = data
    else if (name === 'connection' && data === 'back') void catchUp()
  })
  void catchUp()

  return { share }
})
