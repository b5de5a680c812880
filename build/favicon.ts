import { readFile } from 'node:fs/promises'
import type { Plugin } from 'vite'

/** Browsers ask for an icon whether or not a page names one. */
export const favicon = (path: string): Plugin => ({
  name: 'favicon',
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'icon.png', source: await readFile(path) })
  },
})
