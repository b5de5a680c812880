<script setup lang="ts">
import { computed } from 'vue'
import { describeCalling } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES } from '#game/core/terms'
import { eventsNeeded } from '#game/creation/advancement'
import { abilitiesOf, figuresOf } from '#game/creation/figures'
import { COIN_NAMES, COINS } from '#game/creation/money'
import { describeUsage } from '#game/dice/usage'
import { itemName } from '#game/items/items'
import type { Item } from '#game/items/schema'
import { describeGear, withCommas } from '#game/library/creation/describe'
import { pictureUrl } from '../../adventure/pictures'
import { useMagic } from '../../magic/store'
import { useCampaign } from '../../stores/campaign'

const LINES = 20
const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const magic = useMagic()
/** The sheet goes to the player, who must not learn an unidentified item’s plus from it. */
const knownName = (item: Item): string => (item.magic && !item.magic.identified ? item.name : itemName(item))
const facts = computed(() => {
  const { book, state } = campaign
  const { clan, deity = '', languages, specialties } = character
  return Object.entries({
    Clan: clan && `${book.clans[clan.id]?.name}, ${describeUsage(clan.die)}`,
    Deity: book.deities[deity]?.name,
    Legion: state.start.legion,
    Languages: languages.join(', '),
    Specialties: specialties.join(', '),
  }).filter(([, value]) => value)
})
const spells = computed(() => {
  const known = (campaign.state.spellbooks[character.id]?.known ?? []).flatMap((id) => magic.spell(id) ?? [])
  const namesAt = (level: number): string => known.flatMap((each) => (each.level === level ? each.name : [])).join(', ')
  return [...new Set(known.map(({ level }) => level))].sort().map((level) => [level, namesAt(level)] as const)
})
</script>

<template>
  <article class="print-sheet">
    <header>
      <div class="grow">
        <h1>{{ character.name }}</h1>
        <p class="calling">
          {{ describeCalling(campaign.book, character) }} · {{ character.events }} of
          {{ eventsNeeded(campaign.book, character) }} events towards the next level
        </p>
        <p v-for="[label, value] in facts" :key="label">
          <b>{{ label }}</b> {{ value }}
        </p>
        <p class="background">{{ character.background }}</p>
      </div>
      <img v-if="character.portrait" :src="pictureUrl(character.portrait)" alt="" />
    </header>
    <dl class="scores">
      <div v-for="attribute in ATTRIBUTES" :key="attribute">
        <dt>{{ attribute }}</dt>
        <dd>{{ character.scores[attribute] }}</dd>
      </div>
    </dl>
    <dl>
      <div class="wide">
        <dt>Hit Points</dt>
        <dd>/ {{ character.maxHp }}</dd>
      </div>
      <div v-for="{ label, value } in figuresOf(campaign.book, character)" :key="label">
        <dt>{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <div class="columns">
      <section>
        <h2>Abilities</h2>
        <p v-for="{ name, text } in abilitiesOf(campaign.book, character)" :key="name">
          <b>{{ name }}.</b> {{ text }}
        </p>
        <template v-if="spells.length">
          <h2>Spells</h2>
          <p v-for="[level, names] in spells" :key="level">
            <b>Level {{ level }}.</b> {{ names }}
          </p>
        </template>
        <h2>Notes</h2>
        <div class="ruled"><span v-for="line in 30" :key="line" /></div>
      </section>
      <section>
        <h2>Gear</h2>
        <ul :class="{ crowded: character.items.length > LINES }">
          <li v-for="item in character.items" :key="item.id">
            <span class="grow">
              {{ item.inUse ? '◆' : '' }} {{ knownName(item) }}{{ item.quantity === 1 ? '' : ` × ${item.quantity}` }}
            </span>
            {{ item.broken ? 'broken' : item.usage ? describeUsage(item.usage.die) : describeGear(item) }}
          </li>
        </ul>
        <div class="ruled"><span v-for="line in 30" :key="line" /></div>
        <p v-if="character.stored.length"><b>Stored.</b> {{ character.stored.map(knownName).join(', ') }}</p>
        <p v-if="character.foreignCoin"><b>Foreign coin</b> worth {{ character.foreignCoin }} káitars</p>
        <dl>
          <div v-for="coin in COINS" :key="coin">
            <dt>{{ COIN_NAMES[coin] }}</dt>
            <dd>{{ withCommas(character.coins[coin] || '') }}</dd>
          </div>
        </dl>
      </section>
    </div>
    <footer>{{ campaign.state.name }} · Roll a d20 at or under the attribute · ◆ worn or wielded</footer>
  </article>
</template>
