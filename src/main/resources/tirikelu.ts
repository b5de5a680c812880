export const tirikeluData = {}
