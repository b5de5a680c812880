export const workshopCommands = {}
