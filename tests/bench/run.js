// Vite reads the TypeScript, so the bench needs no runner of its own.
import { runnerImport } from 'vite'

await runnerImport(`${import.meta.dirname}/main.ts`)
