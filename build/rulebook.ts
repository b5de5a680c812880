import { runnerImport, type Plugin } from 'vite'

/** Checks the rulebook against its schemas while building, and ships the result, so that no launch has to. */
export function checkedRulebook(path: string): Plugin {
  return {
    name: 'checked-rulebook',
    async load(id) {
      // Vite's ids have forward slashes on every system.
      if (id !== path.replaceAll('\\', '/')) return undefined
      const { module, dependencies } = await runnerImport<{ rulebook: unknown }>(id)
      for (const file of dependencies) this.addWatchFile(file)
      return `export const rulebook = JSON.parse(${JSON.stringify(JSON.stringify(module.rulebook))})`
    },
  }
}
