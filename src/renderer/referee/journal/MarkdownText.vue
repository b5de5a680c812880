<script setup lang="ts">
import { h } from 'vue'
import LinkedText from './LinkedText.vue'
import { provideLinks } from './links'
import { markdownNodes } from './markdown'

const { text } = defineProps<{ text: string }>()
provideLinks()
const MarkdownNodes = () => markdownNodes(text, (words) => h(LinkedText, { text: words }))
</script>

<template>
  <div class="markdown"><MarkdownNodes /></div>
</template>

<style>
.markdown {
  line-height: 1.55;
}
.markdown > * + * {
  margin-top: 10px;
}
.markdown :is(h3, h4, h5, h6) {
  font: 600 17px/1.2 var(--names);
}
.markdown h3 {
  font-size: 22px;
}
.markdown h4 {
  font-size: 19px;
}
.markdown :is(ul, ol) {
  padding-left: 22px;
  list-style: revert;
}
.markdown blockquote {
  padding-left: 12px;
  border-left: 2px solid var(--gold);
}
.markdown :is(pre, code) {
  padding: 1px 5px;
  border-radius: 4px;
  background: var(--raised);
  white-space: pre-wrap;
}
.markdown hr {
  border: 0;
  border-top: 1px solid var(--line);
}
</style>
