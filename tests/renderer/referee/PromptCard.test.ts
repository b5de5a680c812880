import { mount } from '@vue/test-utils'
import { createPinia } from 'pinia'
import { expect, it } from 'vitest'
import PromptCard from '../../../src/renderer/referee/side/PromptCard.vue'

const options = [
  { id: 'one', key: '1', label: 'Kágesh 7' },
  { id: 'two', key: '2', label: 'Mísa 14' },
]
const initiative = { title: 'Initiative', picks: { options, confirm: 'Done' }, dice: 'd20s by seat' }
const save = { title: '<b>Venom</b>', choices: [{ id: 'fail', label: 'Failed' }], dice: 'd20' }

function card(view) {
  const wrapper = mount(PromptCard, { props: { promptId: 'asked', view }, global: { plugins: [createPinia()] } })
  return {
    wrapper,
    press: (label) =>
      wrapper
        .findAll('button')
        .find((button) => button.text() === label)
        .trigger('click'),
    async type(text) {
      await wrapper.get('input').setValue(text)
      await wrapper.get('form').trigger('submit')
    },
    answers: () => wrapper.emitted('answer')?.map(([answer]) => answer),
  }
}

it('rolls on Enter alone, and takes dice or a button’s name', async () => {
  const { type, answers } = card(save)
  for (const text of ['', '14', 'f']) await type(text)
  expect(answers()).toEqual([{}, { numbers: [14] }, { choice: 'fail' }])
})

it('sends nothing for what it cannot read, and keeps it', async () => {
  const { type, answers, wrapper } = card(save)
  await type('xyz')
  expect(answers()).toBeUndefined()
  expect(wrapper.get('input').element.value).toBe('xyz')
})

it('takes seats ticked or typed', async () => {
  const { press, type, answers } = card(initiative)
  await press('Nobody')
  await type('seats 1')
  await press('Mísa 14')
  await press('Done')
  expect(answers()).toEqual([{ picked: [] }, { picked: ['one'] }, { picked: ['two'] }])
})

it('shows markup as text', () => {
  expect(card(save).wrapper.get('h3').text()).toBe('<b>Venom</b>')
})
