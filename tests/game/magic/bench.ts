import type { CommandArgs } from '#game/campaign/commands'
import { conditionTimesLeft } from '#game/core/conditions'
import { Table } from '../table'

type Sheet = Parameters<Table['join']>[1]

/** A table with spells and items at hand. Ana, a Priest of Ksárul, is the caster. */
export class Circle extends Table {
  constructor(sheet: Sheet = {}) {
    super()
    this.join('Ana', { class: 'priest', ...sheet })
    this.do('character.edit', { id: this.ana.id, deity: 'ksarul' })
  }

  get ana() {
    return this.pc('Ana')
  }

  get spellbook() {
    return this.state.spellbooks[this.ana.id]
  }

  ids(who: string) {
    return who.split(' ').flatMap((each) => (each ? this.body(each).id : []))
  }

  /** From now on, every die that is not typed shows its highest face. */
  highDice(): this {
    this.world.dice = (sides, byHand) => byHand ?? sides
    return this
  }

  learn(...spellIds: string[]): this {
    for (const spellId of spellIds) this.do('spell.learn', { characterId: this.ana.id, spellId })
    return this
  }

  cast(spellId: string, who = '', more: Partial<CommandArgs<'spell.cast'>> = {}, faces?: number[]): this {
    return this.do('spell.cast', { casterId: this.ana.id, spellId, targets: this.ids(who), ...more }, faces)
  }

  /** The effects alone, whether or not she knows the spell. */
  conjure(spellId: string, who = '', mode?: string, faces?: number[]): this {
    return this.cast(spellId, who, { source: 'free', mode }, faces)
  }

  give(id: string, more: Partial<CommandArgs<'magic.giveItem'>> = {}): this {
    return this.do('magic.giveItem', { characterId: this.ana.id, id, ...more })
  }

  device(id: string) {
    return this.ana.items.find(({ magic }) => magic?.id === id)
  }

  held(id: string) {
    return { characterId: this.ana.id, itemId: this.device(id)?.id ?? 'gone' }
  }

  use(id: string, who = '', mode?: string, faces?: number[]): this {
    return this.do('magic.useItem', { ...this.held(id), mode, targets: this.ids(who) }, faces)
  }

  ability(name: string, faces?: number[]): this {
    return this.do('ability.use', { characterId: this.ana.id, name }, faces)
  }

  /** What has happened since `before`, as `2 −6, 1 for 40`: how many were hurt, healed, felled or affected, and for how long. */
  changesSince(before: Table['state']): string {
    const left = conditionTimesLeft(this.state)
    const counts = new Map<string, number>()
    for (const body of [...Object.values(this.state.characters), ...this.foes]) {
      const was = before.characters[body.id] ?? before.foes[body.id]
      const gained = body.hp - (was?.hp ?? body.hp)
      const changes = [
        ...(!was && 'groupId' in body ? [`new ${this.state.groups[body.groupId]?.hd} HD`] : []),
        ...(gained ? [!body.hp ? 'down' : gained > 0 ? `+${gained}` : `−${-gained}`] : []),
        ...body.conditions.map(({ id, helpless }) => `${helpless ? 'helpless' : 'for'} ${left.get(id) ?? 'good'}`),
      ].join(' ')
      if (changes) counts.set(changes, (counts.get(changes) ?? 0) + 1)
    }
    return [...counts].map(([changes, count]) => `${count} ${changes}`).join(', ')
  }
}
