import { dirname } from 'node:path'
import { Refusal } from '#game/dice/refusal'
import { createProgram } from './program'

// A reader such as `head` may leave early, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

createProgram({ outFolder: dirname(import.meta.dirname), print: (text) => process.stdout.write(`${text}\n`) })
  .parseAsync()
  .catch((error: unknown) => {
    console.error(error instanceof Refusal ? error.message : error)
    process.exitCode = 1
  })
