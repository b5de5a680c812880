import { Command, InvalidArgumentError, Option } from 'commander'
import { MAX_DEPTH } from '#game/core/terms'
import { LISTING_KINDS } from '#game/library/catalogue'
import { description, version } from '../../../../package.json'
import type { FindOptions } from './find'
import type { ImportOptions } from './import'
import type { LaunchOptions } from './launch'
import type { RollOptions } from './roll'

const MAX_TIMES = 1_000_000

export interface Terminal {
  /** The folder that holds the built `main`, `preload` and `renderer`. */
  outFolder: string
  print(text: string): void
}

const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^[+-]?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(
      `It must be a whole number from ${least.toLocaleString('en')} to ${most.toLocaleString('en')}.`,
    )
  }

/** Each command's code loads only when it is called for. */
export function createProgram(terminal: Terminal): Command {
  function report<Item>(items: Item[], json: boolean | undefined, describe: (item: Item) => string): void {
    terminal.print(json ? JSON.stringify(items, undefined, 2) : items.map(describe).join('\n') || 'Nothing found.')
  }

  const program = new Command('petal-screen')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .helpCommand(true)
    .argument('[file]', 'a campaign to open, created if it does not exist')
    .option('--browser', 'serve the dashboard to a browser on this machine')
    .option('--port <number>', 'the port to serve on (default: any free one)', wholeNumber(0, 65_535))
    .option('--no-open', 'print the address without opening a browser')
    .action(async (file: string | undefined, options: LaunchOptions) => {
      const { launch } = await import('./launch')
      await launch(file, options, terminal)
    })

  program
    .command('find')
    .description('search the library, best match first')
    .argument('[text...]', 'part of a name; accents and one typo are forgiven')
    .addOption(new Option('--kind <kind>', 'only entries of this kind').choices(LISTING_KINDS))
    .option('--json', 'print every field as JSON')
    .action(async (words: string[], options: FindOptions & { json?: true }) => {
      const { find, describeFound } = await import('./find')
      report(find(words.join(' '), options), options.json, describeFound)
    })

  program
    .command('roll')
    .description('roll on a table, or roll dice')
    .argument('<what...>', 'a table’s id or name, dice such as 2d6+3, or a usage die such as Ud6')
    .option('--times <number>', 'how many times to roll', wholeNumber(1, MAX_TIMES))
    .option('--total <number>', 'look up a result rolled by hand', wholeNumber(-1e9, 1e9))
    .option('--depth <number>', 'the level of the underworld', wholeNumber(1, MAX_DEPTH))
    .option('--seed <text>', 'the same seed gives the same rolls')
    .option('--json', 'print the results as JSON')
    .action(async (words: string[], options: RollOptions & { json?: true }) => {
      const { rollMany, describeRolled } = await import('./roll')
      report(rollMany(words.join(' '), options), options.json, describeRolled)
    })

  program
    .command('import')
    .description('show the tables and creatures that a file holds, and add them to a campaign')
    .argument('<file>', 'Markdown, text, CSV, TSV, Foundry RollTable JSON or a pack')
    .option('--into <campaign>', 'add them to this campaign, created if it does not exist')
    .option('--columns <list>', 'what each column holds, such as name,hd,notes or roll,result')
    .option('--all', 'include the lists and tables that seem not to be for rolling on')
    .option('--replace', 'replace the campaign’s entries of the same name')
    .option('--json', 'print what the file holds as JSON')
    .action(async (file: string, options: ImportOptions & { json?: true }) => {
      const { importFile, describeImport } = await import('./import')
      const result = await importFile(file, options)
      terminal.print(options.json ? JSON.stringify(result, undefined, 2) : describeImport(result))
    })

  return program
}
