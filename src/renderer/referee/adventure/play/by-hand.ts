import { defineStore } from 'pinia'
import { ref } from 'vue'
import { numbersIn } from '../../../ui/options'
import { useCampaign } from '../../stores/campaign'

/** Dice rolled at the table, which stand in for those of the next thing done in an area. */
export const useByHand = defineStore('area-dice', () => {
  const campaign = useCampaign()
  const typed = ref('')

  const run: typeof campaign.run = async (name, args) => {
    const done = await campaign.run(name, args, numbersIn(typed.value))
    if (done) typed.value = ''
    return done
  }

  return { typed, run }
})
