export const adventuresCommands = {}
