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
import { defineAsyncComponent, type Component } from 'vue'
import FightPane from '../fight/FightPane.vue'
import type { PaneId } from '../stores/screen'

export interface Pane {
  id: PaneId
  label: string
  icon: Component
  component: Component
}

/** In the order of the rail and of Ctrl+1, Ctrl+2 and so on. All but the first load when opened. */
export const PANES: Pane[] = [
  { id: 'fight', label: 'Fight', icon: Swords, component: FightPane },
  {
    id: 'encounter',
    label: 'Encounter',
    icon: Dices,
    component: defineAsyncComponent(() => import('../encounter/EncounterPane.vue')),
  },
  {
    id: 'bestiary',
    label: 'Bestiary',
    icon: BookOpen,
    component: defineAsyncComponent(() => import('../bestiary/BestiaryPane.vue')),
  },
  { id: 'party', label: 'Party', icon: Users, component: defineAsyncComponent(() => import('../party/PartyPane.vue')) },
  {
    id: 'magic',
    label: 'Magic',
    icon: Sparkles,
    component: defineAsyncComponent(() => import('../magic/MagicPane.vue')),
  },
  {
    id: 'adventure',
    label: 'Adventure',
    icon: MapIcon,
    component: defineAsyncComponent(() => import('../adventure/AdventurePane.vue')),
  },
  {
    id: 'tables',
    label: 'Tables',
    icon: Table,
    component: defineAsyncComponent(() => import('../tables/TablesPane.vue')),
  },
  {
    id: 'rules',
    label: 'Rules',
    icon: ScrollText,
    component: defineAsyncComponent(() => import('../rules/RulesPane.vue')),
  },
  {
    id: 'journal',
    label: 'Journal',
    icon: NotebookPen,
    component: defineAsyncComponent(() => import('../journal/JournalPane.vue')),
  },
  {
    id: 'workshop',
    label: 'Workshop',
    icon: Hammer,
    component: defineAsyncComponent(() => import('../workshop/WorkshopPane.vue')),
  },
  {
    id: 'settings',
    label: 'Settings',
    icon: Settings2,
    component: defineAsyncComponent(() => import('../settings/SettingsPane.vue')),
  },
]
