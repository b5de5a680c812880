#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'

const cli = resolve(import.meta.dirname, '..', process.env.PETAL_SCREEN_OUT || 'out', 'main', 'cli.cjs')

if (existsSync(cli)) createRequire(import.meta.url)(cli)
else {
  console.error('Petal Screen has not been built yet. Run “npm run build” in its folder.')
  process.exitCode = 1
}
