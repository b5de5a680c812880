<script setup lang="ts">
import { computed } from 'vue'
import { DAY, dayOf, HOUR, timeOfDay } from '#game/core/time'
import NumberField from '../../ui/NumberField.vue'
import { numbersIn } from '../../ui/options'

const clock = defineModel<number>({ required: true })
const time = computed({
  get: () => timeOfDay(clock.value),
  set(typed) {
    const [hours = 0, minutes = 0] = numbersIn(typed)
    clock.value = (dayOf(clock.value) - 1) * DAY + hours * HOUR + minutes
  },
})
</script>

<template>
  Day
  <NumberField :value="dayOf(clock)" label="Day" :min="1" @commit="clock = ($event - 1) * DAY + (clock % DAY)" />
  <input v-model.lazy="time" size="5" required pattern="([01]?\d|2[0-3])[:.][0-5]\d" aria-label="Time of day" />
</template>
