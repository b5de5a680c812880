export const journalCommands = {}
