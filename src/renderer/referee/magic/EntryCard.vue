<script setup lang="ts">
import type { Fact } from '#game/library/magic/facts'
import type { MagicItem, Spell } from '#game/library/magic/schema'
import LiveText from '../shell/LiveText.vue'
import ShowButton from '../shell/ShowButton.vue'

defineProps<{ entry: Spell | MagicItem; summary: string; facts: Fact[] }>()
</script>

<template>
  <article class="card entry stack scrolls" :aria-label="entry.name">
    <header class="wrap">
      <div>
        <h2>{{ entry.name }}</h2>
        <p class="gold">{{ summary }}</p>
      </div>
      <ShowButton :scene="{ kind: 'text', title: entry.name, text: entry.description }" />
    </header>
    <p class="description"><LiveText :text="entry.description" /></p>
    <dl>
      <template v-for="[label, value] in facts" :key="label">
        <dt class="dim">{{ label }}</dt>
        <dd>{{ value }}</dd>
      </template>
      <template
        v-for="(text, label) in { 'House rule': entry.houseRule, 'Your call': entry.judgement, Notes: entry.notes }"
        :key="label"
      >
        <template v-if="text">
          <dt class="dim">{{ label }}</dt>
          <dd>{{ text }}</dd>
        </template>
      </template>
    </dl>
    <div class="stack actions"><slot /></div>
  </article>
</template>

<style scoped>
header {
  justify-content: space-between;
}
h2 {
  font-size: 26px;
}
.description {
  font-size: 15px;
  white-space: pre-line;
}
dl {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: 3px 14px;
}
.actions {
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
</style>
