/** Every id that some data could be naming, wherever in it and in whatever text. */
export const idsMentionedIn = (data: unknown): Set<string> => new Set(JSON.stringify(data).match(/[a-z][a-z0-9-]*/g))
