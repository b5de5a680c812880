<template>
  <h2 class="caption clipped"><slot /></h2>
</template>

<style scoped>
h2 {
  align-self: end;
  padding-inline: 8px;
}
</style>
