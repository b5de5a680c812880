import { computed, type ComputedRef } from 'vue'

/** As `computed`, for small plain data. It keeps the value it had while that reads the same, so nothing is redrawn. */
export function steady<Value>(get: () => Value): ComputedRef<Value> {
  let written: string | undefined
  return computed((before) => {
    const value = get()
    const text = JSON.stringify(value)
    if (text === written) return before as Value
    written = text
    return value
  })
}
