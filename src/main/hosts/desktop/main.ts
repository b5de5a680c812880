import { dirname } from 'node:path'
import { app, Menu } from 'electron'
import { APP_NAME, readEnvironment } from '../environment'
import { campaignInArguments } from './arguments'
import { Desktop } from './desktop'
import { registerScheme } from './security'

function start(): void {
  app.setName(APP_NAME)
  const environment = readEnvironment(process.env, app.getPath('documents'))
  // The single-instance lock lives here too, so each home has an instance of its own.
  app.setPath('userData', environment.settingsOptions.cwd)

  let wanted = campaignInArguments(process.argv, process.defaultApp)
  // The first instance may be handed `argv` reordered, and has another working folder.
  if (!app.requestSingleInstanceLock({ path: wanted ?? '' })) return app.quit()

  let desktop: Desktop | undefined
  const summon = (path?: string): void => {
    if (desktop) desktop.summon(path)
    else wanted = path || wanted
  }
  app.on('second-instance', (_event, _argv, _folder, data) => summon((data as { path?: string } | null)?.path))
  // macOS sends this before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    summon(path)
  })

  registerScheme()
  // Any later, Electron would already have built a menu of its own.
  Menu.setApplicationMenu(null)
  void app.whenReady().then(() => (desktop = new Desktop(environment, dirname(import.meta.dirname), wanted)))
}

start()
