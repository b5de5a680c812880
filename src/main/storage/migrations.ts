/** Takes a campaign's state from one format version to the next. */
export type Migration = (state: unknown) => unknown

/** Forward only: the first leads from version 1 to 2. A field that has a default needs none. */
export const MIGRATIONS: readonly Migration[] = []

export const versionAfter = (migrations: readonly Migration[]): number => migrations.length + 1
