import {
  BookOpen,
  Dices,
  Hammer,
  MapIcon,
  NotebookPen,
  ScrollText,
  Settings2,
  Sparkles,
  Swords,
  Table,
  Users,
} from '@lucide/vue'
import type { Component } from 'vue'
import FightPane from '../fight/FightPane.vue'
import type { PaneId } from '../stores/screen'
import { lazy } from './lazy'

export const PANES: Record<PaneId, { icon: Component; component: Component }> = {
  fight: { icon: Swords, component: FightPane },
  encounter: { icon: Dices, component: lazy(() => import('../encounter/EncounterPane.vue')) },
  bestiary: { icon: BookOpen, component: lazy(() => import('../bestiary/BestiaryPane.vue')) },
  party: { icon: Users, component: lazy(() => import('../party/PartyPane.vue')) },
  magic: { icon: Sparkles, component: lazy(() => import('../magic/MagicPane.vue')) },
  adventure: { icon: MapIcon, component: lazy(() => import('../adventure/AdventurePane.vue')) },
  tables: { icon: Table, component: lazy(() => import('../tables/TablesPane.vue')) },
  rules: { icon: ScrollText, component: lazy(() => import('../rules/RulesPane.vue')) },
  journal: { icon: NotebookPen, component: lazy(() => import('../journal/JournalPane.vue')) },
  workshop: { icon: Hammer, component: lazy(() => import('../workshop/WorkshopPane.vue')) },
  settings: { icon: Settings2, component: lazy(() => import('../settings/SettingsPane.vue')) },
}
