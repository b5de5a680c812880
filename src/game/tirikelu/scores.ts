import type { Dice } from '../dice/dice'
import { roll } from '../dice/roll'
import type { System, Trait } from '../library/tirikelu/schema'
import { SCORES, type Score, type Sex, type Stat } from '../library/tirikelu/terms'
import { AVERAGE } from './limits'
import type { Draft, Scores, TirikeluState } from './schema'

export const scoresFrom = (value: (score: Score) => number): Scores =>
  Object.fromEntries(SCORES.map((score) => [score, value(score)])) as Scores

export const statOf = (scores: Scores, stat: Score | 'size'): number =>
  stat === 'size' ? Math.floor((scores.height + scores.build) / 2) : scores[stat]

/** A Height and Build that make this Size, keeping the difference between them as far as they can. */
export function resized(scores: Scores, size: number, highest: number): Pick<Scores, 'height' | 'build'> {
  const room = Math.max(0, Math.min(size - 1, highest - size))
  const lean = Math.max(-room, Math.min(room, Math.trunc((scores.height - scores.build) / 2)))
  return { height: size + lean, build: size - lean }
}

export const partsOf = (stat: Stat): Score[] => (stat === 'size' ? ['height', 'build'] : [stat])

export const intelligenceOf = ({ intelligence }: TirikeluState, scores: Scores): number =>
  intelligence === 'mean' ? Math.floor((scores.reasoning + scores.cleverness) / 2) : scores[intelligence]

export const rollScore = (dice: Dice, system: System, sex: Sex, score: Score): number =>
  Math.max(1, roll(dice, system.dice[sex][score]))

/** The nearest scores that the traits allow. Only those that `mayRaise` lift a score to their minimum. */
export function fitScores(scores: Scores, traits: Trait[], mayRaise: (trait: Trait) => unknown = () => true): Scores {
  return scoresFrom((score) =>
    traits.reduce((value, trait) => {
      const { min = 0, max = Infinity } = trait.limits?.[score] ?? {}
      return trait.gambles === score ? AVERAGE : Math.min(max, Math.max(value, mayRaise(trait) ? min : 0))
    }, scores[score]),
  )
}

/** Bought scores are the player's to get right; rolled ones are altered by the traits taken. */
export const scoresOf = ({ method, scores }: Draft, traits: Trait[]): Scores =>
  method === 'bought' ? scores : fitScores(scores, traits, ({ reshapes }) => reshapes)
