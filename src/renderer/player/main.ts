import { createApp } from 'vue'
import { bridge } from '../bridge/player'
import '../ui/tokens.css'
import PlayerPage from './PlayerPage.vue'

// The desktop host places its own window.
createApp(PlayerPage, { bridge, togglesFullscreen: !window.playerFeed }).mount('#app')
