import { numbersIn } from '../../ui/options'
import { readAction } from './actions'
import { readPromptAnswer } from './answers'
import { readDice } from './dice'
import { readAttack, readHarm } from './harm'
import type { Desk, Intent } from './intent'
import { readLookup, readSpawn } from './library'
import { readOrder } from './orders'

const MOST_READINGS = 6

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
  // A letter and a number that name no foe are a slip, not the start of an action such as `e 8` or `t 8`.
  const slip = !exact && desk.view.state.fightId && /^[a-z]{1,2}\s*\+?\d+!?$/.test(text)
  const orders = exact || slip ? [] : readOrder(text, desk)
  const whole = orders.filter(({ completion }) => completion && text.startsWith(completion))
  const readings =
    exact ??
    (slip
      ? []
      : [
          ...new Set([...whole, ...readSpawn(text, desk), ...orders]),
          ...readAction(typed, desk),
          ...readLookup(text, desk),
        ])

  if (!readings.length)
    return [{ preview: slip ? 'No foe has that letter.' : 'Nothing by that name. Press ? for all keys.' }]
  return readings
    .sort((a, b) => Number(!a.run) - Number(!b.run))
    .slice(0, MOST_READINGS)
    .map((each) => (faces.length ? { ...each, preview: `${each.preview} · dice ${faces.join(', ')}` } : each))
}
