import { isBoon } from '../core/conditions'
import type { Condition } from '../core/schema'
import type { ShownCharacter } from './view'

const namesOf = (conditions: Condition[]): string[] => [...new Set(conditions.map(({ name }) => name))]

export const shownConditions = (open: Condition[]): Pick<ShownCharacter, 'conditions' | 'boons'> => ({
  conditions: namesOf(open),
  boons: namesOf(open.filter(isBoon)),
})
