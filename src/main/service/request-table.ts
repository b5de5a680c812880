import type { z } from 'zod'
import type { Dashboard } from './dashboard'

/** How each of a subject's requests is checked and answered. None takes more than one argument. */
export type RequestTable<Subject> = {
  [Name in keyof Subject]: Subject[Name] extends (...args: infer Args) => infer Reply
    ? { argument: z.ZodType<Args[0]>; handle(dashboard: Dashboard, argument: Args[0]): Reply | Promise<Reply> }
    : never
}
