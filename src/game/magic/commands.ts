export const magicCommands = {}
