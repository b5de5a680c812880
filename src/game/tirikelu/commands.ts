export const tirikeluCommands = {}
