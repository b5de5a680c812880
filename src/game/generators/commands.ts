export const generatorsCommands = {}
