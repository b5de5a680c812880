import { flushPromises, mount } from '@vue/test-utils'
import { expect, it } from 'vitest'
import NumberField from '../../../src/renderer/ui/NumberField.vue'

it.each([
  ['taken', 7, '7'],
  ['capped', 5, '5'],
  ['refused', 3, '3'],
])('shows what is saved after a number is %s', async (_, saved, shown) => {
  const onCommit = () => field.setProps({ value: saved })
  const field = mount(NumberField, { props: { value: 3, label: 'HP', onCommit } })
  await field.get('input').setValue(7)
  await flushPromises()
  expect(field.get('input').element.value).toBe(shown)
})
