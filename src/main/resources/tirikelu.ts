import advantages from '#resources/tirikelu/advantages.json'
import disadvantages from '#resources/tirikelu/disadvantages.json'
import system from '#resources/tirikelu/system.json'

export const tirikeluData = { tirikelu: { ...system, traits: [...advantages, ...disadvantages] } }
