import type { SettingValues } from '../../service/settings'

export interface Bounds {
  x: number
  y: number
  width: number
  height: number
}

type Size = Pick<Bounds, 'width' | 'height'>
export type MonitorTraits = NonNullable<SettingValues['playerMonitor']>

interface Monitor {
  id: number
  label: string
  size: Size
}

export const traitsOf = ({ id, label, size }: Monitor): MonitorTraits => ({ id, label, ...size })

/** Ids change between runs and between pluggings, so a monitor is also known by its label and size. */
export function recognise<Found extends Monitor>(monitors: Found[], traits?: MonitorTraits): Found | undefined {
  return (
    monitors.find(({ id }) => id === traits?.id) ??
    monitors.find(
      ({ label, size }) => label === traits?.label && size.width === traits.width && size.height === traits.height,
    )
  )
}

/** Moves and shrinks a window just enough to lie within `area`. One with no place yet is centred. */
export function fitWithin(area: Bounds, wanted: Size & Partial<Bounds>): Bounds {
  const width = Math.min(wanted.width, area.width)
  const height = Math.min(wanted.height, area.height)
  const along = (at: number | undefined, start: number, slack: number): number =>
    Math.min(Math.max(at ?? start + Math.round(slack / 2), start), start + slack)
  return {
    x: along(wanted.x, area.x, area.width - width),
    y: along(wanted.y, area.y, area.height - height),
    width,
    height,
  }
}
