import type { Generated } from './schema'

/** A result as the players may see it. A title that was not typed is left out, since it could repeat a secret part. */
export function publicText({ title, renamed, parts }: Generated, sourceName: string): { title: string; text: string } {
  const lines = parts.flatMap(({ label, text, secret }) =>
    secret ? [] : parts.length > 1 ? `${label}: ${text}` : text,
  )
  return { title: renamed ? title : sourceName, text: lines.join('\n') }
}
