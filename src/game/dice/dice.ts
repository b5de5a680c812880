import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { Refusal } from './refusal'

/** Throws one die, or checks the face of one rolled by hand. The game's only source of chance. */
export type Dice = (sides: number, byHand?: number) => number

export type Face = [sides: number, value: number]

function generatorFrom(seed: number) {
  const generator = xoroshiro128plus(seed)
  // The first outputs of neighbouring seeds are alike.
  generator.jump()
  return generator
}

export function seededDice(seed: number): Dice {
  const generator = generatorFrom(seed)
  return (sides, byHand) => (byHand === undefined ? uniformInt(generator, 1, sides) : checkFace(byHand, sides))
}

/** Several times quicker, and fair to one part in a million for a d20: enough for working out odds. */
export function roughDice(): Dice & { reseed(seed: number): Dice } {
  let generator = generatorFrom(0)
  const dice: Dice = (sides) => Math.floor(uniformFloat32(generator) * sides) + 1
  return Object.assign(dice, {
    reseed(seed: number) {
      generator = generatorFrom(seed)
      return dice
    },
  })
}

function checkFace(value: number, sides: number): number {
  if (!Number.isInteger(value) || value < 1 || value > sides) throw new Refusal(`A d${sides} cannot show ${value}.`)
  return value
}

/** Takes faces rolled by hand from the front of `typed`, and throws `dice` once they run out. */
export const typedFirst =
  (typed: number[], dice: Dice): Dice =>
  (sides, byHand) =>
    dice(sides, byHand ?? typed.shift())

/** Adds every throw to `faces`. */
export function recording(faces: Face[], dice: Dice): Dice {
  return (sides, byHand) => {
    const value = dice(sides, byHand)
    faces.push([sides, value])
    return value
  }
}

export function pick<T>(dice: Dice, options: readonly T[]): T {
  const option = options[options.length > 1 ? dice(options.length) - 1 : 0]
  if (option === undefined) throw new Refusal('There is nothing to choose from.')
  return option
}

/** As `d8: 3, 5 · d4: 2`. */
export function describeFaces(faces: readonly Face[]): string {
  return faces
    .map(([sides, value], index) =>
      faces[index - 1]?.[0] === sides ? `, ${value}` : `${index ? ' · ' : ''}d${sides}: ${value}`,
    )
    .join('')
}
