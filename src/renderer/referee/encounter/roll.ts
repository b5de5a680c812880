import type { CommandArgs } from '#game/campaign/commands'
import type { Desk } from '../command-line/intent'

/** Rolls, by default on the table chosen on the Encounter pane, and only then turns to it, so that it is drawn once. */
export async function rollEncounter(
  { screen, run }: Pick<Desk, 'screen' | 'run'>,
  draw: CommandArgs<'encounter.roll'> = screen.draw,
): Promise<boolean> {
  const rolled = await run('encounter.roll', draw)
  if (rolled) screen.pane = 'encounter'
  return rolled
}
