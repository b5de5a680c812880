<script setup lang="ts">
defineEmits<{ done: [characterId?: string] }>()
</script>

<template><section /></template>
