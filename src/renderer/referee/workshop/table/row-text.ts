import { fold } from '#game/core/text'
import { isNotation } from '#game/dice/notation'
import { textParts, type Link } from '#game/tables/links'

export interface Linkable extends Link {
  name: string
}

const BRACKETED = /\[\[([^[\]]{1,120})\]\]/g
const COUNTED = /^(\d{0,3}d\d{1,3}(?:[+-]\d{1,3})?|\d{1,4})? ?(.{1,120})$/

/** Rows are saved with ids in their links, and edited with names. */
export function rowTexts(linkables: Linkable[]) {
  const byId = new Map(linkables.map((each) => [`${each.kind}:${each.id}`, each]))
  const byName = new Map(linkables.map((each) => [fold(each.name), each]))
  const nameOf = ({ kind, id }: Link): string | undefined => byId.get(`${kind}:${id}`)?.name.replace(/[[\]]/g, '')
  const written = ({ kind, id }: Link): string => `[[${kind}:${id}]]`

  return {
    written,
    shown: (text: string): string =>
      text.replace(BRACKETED, (whole) => {
        const [part] = textParts(whole)
        const name = part && 'id' in part && nameOf(part)
        return name && !whole.includes('|') ? `[[${name}]]` : whole
      }),

    /** Of two entries with one name, a link keeps the one that it had `before`. */
    saved(text: string, before: string): string {
      const had = textParts(before).filter((part) => 'id' in part)
      return text.replace(BRACKETED, (whole, name: string) => {
        const link = had.find((each) => nameOf(each) === name) ?? byName.get(fold(name))
        return link && !isNotation(name) ? written(link) : whole
      })
    },

    unmatched: (text: string): string[] =>
      [...text.matchAll(BRACKETED)].flatMap(([whole, name = '']) =>
        textParts(whole)[0]?.kind === 'words' ? name : [],
      ),

    /** `2d6 goblins` as a roll and a link, if the row says no more than that and there is such a creature. */
    linked(text: string): string {
      const [, count, name = ''] = COUNTED.exec(text.trim()) ?? []
      const word = fold(name)
      const link = [word, word.replace(/s$/, ''), word.replace(/ves$/, 'f'), `${word}s`]
        .map((each) => byName.get(each))
        .find((each) => each?.kind === 'creature')
      if (!link || !word) return text
      return count ? `${count.includes('d') ? `[[${count}]]` : count} ${written(link)}` : written(link)
    },
  }
}
