import { z } from 'zod'

export interface Command<Game, Args extends z.ZodType = z.ZodType> {
  /** Names the action for undo when it logs nothing. */
  label: string
  args: Args
  run(game: Game, args: z.output<Args>): void
}

/** Declares a command once: its IPC type and its validation follow from this. */
export const commandsFor =
  <Game>() =>
  <Shape extends z.ZodRawShape>(
    label: string,
    shape: Shape,
    run: (game: Game, args: z.output<z.ZodObject<Shape>>) => void,
  ): Command<Game, z.ZodObject<Shape, z.core.$strict>> => ({
    label,
    args: z.strictObject(shape),
    run,
  })
