import { numbersIn } from '../../ui/options'
import { readAction } from './actions'
import { readPromptAnswer } from './answers'
import { readDice } from './dice'
import { readAttack, readHarm } from './harm'
import type { Desk, Intent } from './intent'
import { readLookup, readSpawn } from './library'
import { readOrder } from './orders'

const MOST_READINGS = 6
/** Letters and then an amount, as `b8`, `a b 12` or `a-f 2d6`. */
const LIKE_DAMAGE = /^[a-z]{1,2}(?:[\s,]+[a-z]|-[a-z]{1,2})*(?:\s*[+-]?\d+|\s+\d*d\d\S*)!?$/

/** A whole word after a seat is an order, and part of one is sooner a creature: `2 prone`, `2 pr`. */
function readLoosely(typed: string, desk: Desk): Intent[] {
  const text = typed.toLowerCase()
  const orders = readOrder(text, desk)
  const whole = orders.filter(({ completion }) => completion && text.startsWith(completion))
  return [
    ...new Set([...whole, ...readSpawn(text, desk), ...orders]),
    ...readAction(typed, desk),
    ...readLookup(text, desk),
  ]
}

/** Every way to read a line, likeliest first. */
export function interpret(line: string, plainDesk: Desk): Intent[] {
  const trimmed = line.trim()
  if (trimmed.startsWith('=')) return readPromptAnswer(trimmed.slice(1), plainDesk)

  const [, typed = trimmed, byHand] = /^(.*?)\s*=([\d\s,]*)$/.exec(trimmed) ?? []
  const faces = numbersIn(byHand ?? '')
  const desk: Desk = { ...plainDesk, run: (name, args, own = faces) => plainDesk.run(name, args, own) }
  const text = typed.toLowerCase()

  // These are exact, so nothing else is offered beside them. Dice come first: `d8` always rolls.
  const exact = [readDice, readAttack, readHarm].map((read) => read(text, desk)).find(({ length }) => length)
  // Letters and a number that name no foe are a slip, not the start of an action such as `award 3`. Only `e 8` is one,
  // and only between fights.
  const fighting = !!desk.view.state.fightId
  const slip = !exact && LIKE_DAMAGE.test(text) && (fighting || !/^e[\s\d]/.test(text))
  if (slip)
    return [
      { preview: fighting ? 'No standing foe has that letter.' : 'There is no fight, so no foe has that letter.' },
    ]
  const readings = exact ?? readLoosely(typed, desk)
  if (!readings.length) return [{ preview: 'Nothing by that name. Press ? for all keys.' }]
  return readings
    .sort((a, b) => Number(!a.run) - Number(!b.run))
    .slice(0, MOST_READINGS)
    .map((each) => (faces.length ? { ...each, preview: `${each.preview} · dice ${faces.join(', ')}` } : each))
}
