let collator: Intl.Collator | undefined

/** So that 2 comes before 10, and 2a between them. A collator is slow to make, so a launch does not wait for one. */
export const naturally = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b)
