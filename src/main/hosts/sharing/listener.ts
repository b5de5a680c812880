import { Refusal } from '#game/dice/refusal'
import { causeOf } from '../../storage/problems'
import { addressOf } from '../web/http'
import { openPlayerListener, type Door, type PlayerListenerOptions } from '../web/player-listener'
import { ShortCode } from './code'

export interface Listener {
  url: string
  close(): void
}

const doorFor = (code: ShortCode): Door => ({
  entrance: /^\/\d+$/,
  directions: 'Type the whole address from the referee’s screen, with the code at its end.',
  challenge(request) {
    const verdict = code.judge(addressOf(request).path.slice(1), request.socket.remoteAddress ?? '')
    if (verdict === 'wait') return [429, 'Too many wrong codes. Try again in a minute.']
    return verdict === 'wrong' ? [403, 'That code is wrong or out of date. Ask the referee for it.'] : undefined
  },
})

/** Serves the player page under one new code. */
export async function openListener(options: Omit<PlayerListenerOptions, 'door'>): Promise<Listener> {
  const code = new ShortCode()
  const { origin, close } = await openPlayerListener({ ...options, door: doorFor(code) }).catch((error) => {
    throw new Refusal(`Could not share at ${options.address}: ${causeOf(error)}.`)
  })
  return { url: `${origin}/${code.digits}`, close }
}
