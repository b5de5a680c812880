/** Runs in the player page, and lists all text that is too small, cut off, out of its card or on top of other text. */
export function findIllegible(smallestPx: number): string[] {
  const faults: string[] = []
  const placed: { text: string; box: DOMRect }[] = []
  const isWithin = (inner: DOMRect, outer: DOMRect): boolean =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1
  const overlaps = (a: DOMRect, b: DOMRect): boolean =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent?.trim()
    if (!text || !node.parentElement) continue
    const size = parseFloat(getComputedStyle(node.parentElement).fontSize)
    if (size < smallestPx) faults.push(`“${text}” is ${size} px`)

    const range = document.createRange()
    range.selectNode(node)
    for (const { x, y, width, height } of range.getClientRects()) {
      // A font's own box is taller than its letters.
      const box = new DOMRect(x, y + (height - size) / 2, width, size)
      for (let frame: Element | null = node.parentElement; frame; frame = frame.parentElement)
        if (frame.matches('.tv-screen, .tv-screen div') && !isWithin(box, frame.getBoundingClientRect()))
          faults.push(`“${text}” spills out of ${frame.className}`)
      for (const other of placed) if (overlaps(box, other.box)) faults.push(`“${text}” overlaps “${other.text}”`)
      placed.push({ text, box })
    }
  }
  return placed.length ? faults : ['There is no text']
}
