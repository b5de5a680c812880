import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The local file that an address names, if it names one. */
export function pathOfUrl(url: string): string | undefined {
  try {
    return fileURLToPath(url)
  } catch {
    return undefined
  }
}

/** Unpackaged, the app's own script comes first. Linux desktops may pass a `file://` address. */
export function campaignInArguments(argv: string[], unpackaged: boolean): string | undefined {
  const argument = argv.filter((each) => !each.startsWith('-'))[unpackaged ? 2 : 1]
  return argument && (pathOfUrl(argument) ?? resolve(argument))
}
