import { mount } from '@vue/test-utils'
import { createPinia, setActivePinia } from 'pinia'
import { expect, test, vi } from 'vitest'
import { useCampaign } from '../../../../src/renderer/referee/stores/campaign'
import TraitChips from '../../../../src/renderer/referee/tirikelu/TraitChips.vue'
import { guest } from '../../../game/tirikelu/guests'

vi.mock('../../../../src/renderer/bridge/referee', () => ({ bridge: {} }))

test('a fight shows the traits that bear on it, and a click tells what they do', async () => {
  const table = guest([{ id: 'phobia', detail: 'Bats' }, 'lame', 'legacy'])
  const { id } = table.pc('Ana')
  setActivePinia(createPinia())
  Object.assign(useCampaign(), table.do('tirikelu.trait', { id, traitId: 'lame', ended: true }).view)

  const chips = mount(TraitChips, { props: { characterId: id }, attachTo: document.body })
  expect(chips.findAll('button').map((chip) => chip.text())).toEqual(['Phobia: Bats'])
  await chips.get('button').trigger('click')
  await expect.poll(() => document.querySelector('[role=dialog]')?.textContent).toContain('check Psychic Reservoir')
})
