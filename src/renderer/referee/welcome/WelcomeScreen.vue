<script setup lang="ts">
import { FolderOpen, Plus, Sparkles, X } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import icon from '../../../../resources/icons/icon.svg'
import FileButton from '../../ui/FileButton.vue'
import { openFile } from '../shell/file-drop'
import { listen } from '../shell/listen'
import { ask } from '../stores/ask'
import { useScreen } from '../stores/screen'
import { useSession } from '../stores/session'

const BackupBrowser = defineAsyncComponent(() => import('../backups/BackupBrowser.vue'))
const RescueCard = defineAsyncComponent(() => import('../backups/RescueCard.vue'))

const session = useSession()
const screen = useScreen()
const name = ref('')
const browsingBackups = ref(false)

function create(): void {
  screen.pane = 'party'
  void ask('campaign.create', name.value.trim() || 'New campaign')
}

function playSample(): void {
  screen.pane = 'fight'
  void ask('campaign.sample')
}

const day = (time: number): string => new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' })

listen('keydown', ({ key }) => key === 'Escape' && (screen.sheet = undefined))
</script>

<template>
  <main class="stack">
    <header class="stack">
      <img :src="icon" alt="" width="84" height="84" />
      <h1 class="gold">Petal Screen</h1>
      <p class="dim">The referee’s dashboard for The Petal Hack</p>
    </header>
    <RescueCard v-if="session.about?.unopened" :unopened="session.about.unopened" />
    <BackupBrowser v-else-if="browsingBackups" @close="browsingBackups = false" />
    <section v-else-if="session.about?.recent.length" class="card" aria-labelledby="recent">
      <h2 id="recent" class="caption">Recent</h2>
      <ul class="scrolls">
        <li v-for="{ path, name: title, openedAt } in session.about.recent" :key="path" class="row">
          <button class="menu-item grow" :title="path" @click="ask('campaign.open', path)">
            <span class="name clipped">{{ title }}</span>
            <span class="dim small grow clipped">{{ path.split(/[\\/]/).at(-1) }}</span>
            <span class="dim small">{{ day(openedAt) }}</span>
          </button>
          <button class="icon-button" :aria-label="`Take ${title} off this list`" @click="ask('campaign.forget', path)">
            <X />
          </button>
        </li>
      </ul>
    </section>
    <div class="ways">
      <section class="card stack">
        <h2>Try it</h2>
        <p class="dim grow">Four first-level characters on the road to Fasíltum, ready for trouble.</p>
        <button class="button primary" @click="playSample"><Sparkles /> Play the sample</button>
      </section>
      <form class="card stack" @submit.prevent="create">
        <h2>New</h2>
        <label class="field grow">
          <span>Campaign name</span>
          <input v-model="name" maxlength="120" placeholder="New campaign" />
        </label>
        <button class="button"><Plus /> New campaign</button>
      </form>
      <section class="card stack">
        <h2>Open</h2>
        <p class="dim grow">One .petal file holds a whole campaign. You can also drop it on this window.</p>
        <button v-if="session.about?.host === 'desktop'" class="button" @click="ask('campaign.open')">
          <FolderOpen /> Open a campaign
        </button>
        <FileButton v-else class="button" label="Campaign file" accept=".petal" @chosen="openFile"
          ><FolderOpen /> Open a campaign</FileButton
        >
      </section>
    </div>
    <footer class="row dim small">
      <button class="link" @click="browsingBackups = true">Restore from a backup</button>
      <button class="link" @click="screen.sheet = 'about'">About</button>
    </footer>
  </main>
</template>

<style scoped>
main {
  gap: 14px;
  justify-content: center;
  width: min(780px, 92vw);
  min-height: 100vh;
  margin: auto;
  padding: 20px 0;
}
header {
  gap: 4px;
  align-items: center;
  margin-bottom: 10px;
}
h1 {
  font-size: 46px;
}
ul {
  max-height: 180px;
  padding: 3px;
}
.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  gap: 14px;
}
.ways .card {
  padding: 16px;
}
.ways :deep(.button) {
  min-height: 36px;
}
footer {
  gap: 18px;
  align-self: center;
}
</style>
