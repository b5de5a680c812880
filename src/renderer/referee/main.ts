import { createPinia } from 'pinia'
import { createApp } from 'vue'
import '../ui/tokens.css'
import '../ui/kit.css'
import RefereeApp from './RefereeApp.vue'

createApp(RefereeApp).use(createPinia()).mount('#app')
