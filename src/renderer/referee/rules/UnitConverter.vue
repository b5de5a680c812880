<script setup lang="ts">
import { computed, ref } from 'vue'
import { convert, describeAmount, unitNamed, UNITS } from '#game/library/reference/units'
import SelectField from '../../ui/SelectField.vue'

const amount = ref<number | ''>(1)
const name = ref('tsán')
const converted = computed(() => {
  const unit = unitNamed(name.value)
  return unit ? convert(Number(amount.value), unit) : []
})
</script>

<template>
  <section class="stack converter" aria-label="Converter">
    <div class="row">
      <span class="caption">Convert</span>
      <input v-model.number="amount" type="number" min="0" step="any" aria-label="Amount" />
      <SelectField
        v-model="name"
        label="Unit"
        :options="UNITS.map((unit) => [unit.name, `${unit.name} (${unit.measures})`])"
      />
    </div>
    <output>
      <span v-for="each in converted" :key="each.unit.name">
        <b>{{ describeAmount(each.amount) }}</b> {{ each.unit.name }}
      </span>
    </output>
  </section>
</template>

<style scoped>
.converter {
  padding: 10px;
  border-radius: 8px;
  background: var(--raised);
}
.converter input {
  width: 100px;
}
output {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  gap: 4px 12px;
}
</style>
