import type { CommandArgs } from '#game/campaign/commands'
import type { Desk } from '../command-line/intent'

/** Turns to the Encounter pane and rolls, by default on the table chosen there. */
export function rollEncounter(
  { screen, run }: Pick<Desk, 'screen' | 'run'>,
  draw: CommandArgs<'encounter.roll'> = screen.draw,
): Promise<boolean> {
  screen.pane = 'encounter'
  return run('encounter.roll', draw)
}
