<template>
  <div class="row caption"><slot /><span class="column">Melee</span><span class="column">Ranged</span></div>
</template>

<style scoped>
div {
  justify-content: end;
  min-height: 24px;
  padding: 0 9px 0 13px;
  white-space: nowrap;
}
/* As wide as the numbers of a character's row, which they stand over. */
.column {
  flex: none;
  width: 66px;
  text-align: center;
}
@container (max-width: 700px) {
  .column {
    width: 52px;
  }
}
</style>
