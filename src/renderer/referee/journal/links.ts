import { computed, inject, provide, type InjectionKey } from 'vue'
import { fold } from '#game/core/text'
import { NAMED_LINK } from '#game/journal/terms'
import { findablesIn } from '../command-line/findables'
import type { Findable } from '../command-line/intent'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'
import { useScreen } from '../stores/screen'

interface LinkedPart {
  words: string
  /** `null` for a `[[name]]` that nothing bears. */
  target?: Findable | null
}

/** Shorter names would light up all over ordinary prose. */
const SHORTEST_NAME = 3

/** Splits text around each `[[name]]`, and each whole name of something in the campaign, the longest first. */
export function linker(findables: Findable[], lookUp: (name: string) => Findable | undefined) {
  const byName = new Map(findables.map((findable) => [findable.name, findable]))
  const names = [...byName.keys()]
    .filter(({ length }) => length >= SHORTEST_NAME)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
  const bare = String.raw`(?<![\p{L}\d])(?:${names.join('|') || '(?!)'})(?![\p{L}\d])`
  const pattern = new RegExp(`${NAMED_LINK.source}|${bare}`, 'gu')

  return (text: string): LinkedPart[] => {
    const parts: LinkedPart[] = []
    let done = 0
    for (const { 0: whole, 1: named, index } of text.matchAll(pattern)) {
      const words = named ?? whole
      parts.push({ words: text.slice(done, index) }, { words, target: byName.get(words) ?? lookUp(words) ?? null })
      done = index + whole.length
    }
    return [...parts, { words: text.slice(done) }].filter(({ words }) => words)
  }
}

const SPLIT: InjectionKey<(text: string) => LinkedPart[]> = Symbol('links')

/** Gathers the names once for all the text beneath the calling component. */
export function provideLinks(): void {
  const library = useLibrary()
  const screen = useScreen()
  const campaign = useCampaign()
  const findables = computed(() => findablesIn(campaign.state))

  /** The whole name in the campaign, then in the library, and then a part of one in each. */
  function lookUp(name: string): Findable | undefined {
    const isWhole = (each: string): boolean => fold(each) === fold(name)
    const [own] = findables.value.search(name)
    const [listing] = library.search(name)
    if (!listing || (own && (isWhole(own.name) || ![listing.name, ...listing.aliases].some(isWhole)))) return own
    return { name: listing.name, what: listing.kind, open: () => screen.lookUp(listing) }
  }

  const split = computed(() => linker(findables.value.all, lookUp))
  provide(SPLIT, (text) => split.value(text))
}

export const useLinks = () => inject(SPLIT, (words): LinkedPart[] => [{ words }])
