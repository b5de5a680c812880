import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { campaignInArguments } from '#main/hosts/desktop/arguments'
import { fitWithin, recognise, traitsOf } from '#main/hosts/desktop/placement'

it('finds the campaign among the arguments', () => {
  const path = resolve('Béy Sü.petal')
  expect(campaignInArguments(['electron', '--inspect=0', 'desktop.cjs', 'Béy Sü.petal'], true)).toBe(path)
  expect(campaignInArguments(['petal-screen', pathToFileURL(path).href], false)).toBe(path)
  expect(campaignInArguments(['electron', 'desktop.cjs'], true)).toBeUndefined()
})

it('brings a window back from off the screen, and centres a new one', () => {
  const area = { x: 0, y: 20, width: 1000, height: 600 }
  expect(fitWithin(area, { x: 2400, y: -50, width: 400, height: 900 })).toEqual({
    x: 600,
    y: 20,
    width: 400,
    height: 600,
  })
  expect(fitWithin(area, { width: 400, height: 200 })).toMatchObject({ x: 300, y: 220 })
})

it('knows a monitor whose id has changed', () => {
  const tv = { id: 2, label: 'TV', size: { width: 1920, height: 1080 } }
  const desk = { ...tv, id: 3, label: 'Desk' }
  expect(recognise([desk, { ...tv, id: 9 }], traitsOf(tv))?.id).toBe(9)
  expect(recognise([desk], traitsOf(tv))).toBeUndefined()
})
