export const creationCommands = {}
