/** Shares the faces of one die equally among the texts. */
export function evenTable(id: string, name: string, texts: string[], die = texts.length) {
  const width = die / texts.length
  const rows = texts.map((text, index) => ({ min: index * width + 1, max: (index + 1) * width, text }))
  return { id, name, dice: `d${die}`, rows }
}
