import { describe, expect, test } from 'vitest'
import { cautionsOf } from '#game/tirikelu/restrictions'
import { Table } from '../table'
import { built, guest, problems, rich, sheetOf, type Choices, type Traits } from './guests'

const wizard = { id: 'wizard', vouched: true }
const legionary = { id: 'legionary', vouched: true }
const skill = (name: string, kind = 'general', level = 1): Choices => ({ skills: [{ name, level, kind }] })
const clever = { scores: { reasoning: 13 } }
const deformed = { scores: { comeliness: 6 } }
const dwarf = { height: 1, build: 15, comeliness: 6 }
const gaunt = { height: 18, build: 3, comeliness: 10 }

describe('each restriction, broken alone', () => {
  test.each<[RegExp, Traits, Choices?]>([
    [/Three different traits/, ['lame', 'charisma', 'stealth', 'legacy']],
    [/Three different traits/, ['education', 'temple-guard', 'lame', 'legacy'], clever],
    [/Three different traits/, ['education', 'medium-clan', 'lame', 'legacy'], clever],
    [/Two disadvantages/, ['lame', 'poverty', 'epileptic']],
    [/One starred/, ['berserker', 'patron']],
    [/Legacy can be taken only once/, ['legacy', 'legacy']],
    [/Clan Favour can be taken only once/, ['clan-favour', 'clan-favour']],
    [/Poverty rules out Legacy/, ['legacy', 'poverty']],
    [/Strong Willed rules out Weak/, ['weak-willed', 'strong-willed']],
    [/Clanless rules out Clan Favour/, ['clanless', 'clan-favour']],
    [/clanless have no/, ['clanless', 'medium-clan']],
    [/clanless have no/, ['clanless', 'low-lineage']],
    [/One clan only/, ['medium-clan', 'high-clan']],
    [/freak’s lineage/, ['deformed', 'raised-to-low-lineage'], deformed],
    [/freak’s lineage/, ['deformed', 'low-lineage'], deformed],
    [/better clan already/, ['high-clan', 'very-low-lineage']],
    [/lowered lineage/, ['low-lineage', 'very-low-lineage']],
    [/from a high lineage, and this one is medium/, ['very-high-lineage']],
    [/from a low lineage, and this one is very low/, ['high-clan', 'medium-lineage']],
    [/Strength must be from 1 to 25/, [], { scores: { strength: 26 } }],
    [/Height and Build go no higher/, [], { scores: { height: 26 } }],
    [/cannot roll 19/, [], { method: 'typed', sex: 'woman', scores: { strength: 19 } }],
    [/Albino allows Comeliness of 5/, ['albino'], deformed],
    [/Deformed allows Comeliness of 6/, ['deformed'], { scores: { comeliness: 7 } }],
    [/Height of 1 at most/, ['dwarf'], { scores: { ...dwarf, height: 2 } }],
    [/Build of 15 at most/, ['dwarf'], { scores: { ...dwarf, build: 16 } }],
    [/Comeliness of 6 at most/, ['dwarf'], { scores: { ...dwarf, comeliness: 7 } }],
    [/Height of 18 or more/, ['gaunt'], { scores: { ...gaunt, height: 17 } }],
    [/Build of 3 at most/, ['gaunt'], { scores: { ...gaunt, build: 4 } }],
    [/Comeliness of 10 at most/, ['gaunt'], { scores: { ...gaunt, comeliness: 11 } }],
    [/Reasoning of 13/, ['education'], { scores: { reasoning: 12 } }],
    [/Strength of 11 or more, as rolled/, ['militia'], { method: 'rolled', scores: { strength: 10 } }],
    [/Stamina of 11/, ['militia'], { scores: { stamina: 10 } }],
    [/Strength of 10/, ['temple-guard'], { scores: { strength: 9 } }],
    [/Stamina of 10/, ['temple-guard'], { scores: { stamina: 9 } }],
    [/attribute of 22 or a skill of 15/, ['fame'], { scores: { strength: 21 }, ...skill('Dancer', 'general', 14) }],
    [/keeps Psychic Reservoir at 11/, [wizard], { scores: { psychicReservoir: 10 } }],
    [/sorcerer’s minimum/, ['wizard']],
    [/legion’s minimum/, ['legionary']],
    [/fear named/, ['phobia']],
    [/Halberd needs the trait Legionary or Militia/, [], skill('Halberd', 'long-weapon')],
    [/longbow needs/, [], skill('longbow')],
    [/Soldier needs/, ['priest'], skill('Soldier')],
    [/needs the trait Wizard/, [], skill('Sorcery')],
    [/needs the trait Wizard/, ['priest'], skill('Scholar Priest')],
    [/needs the trait Temple Guard/, ['priest'], skill('Temple Guard')],
    [/needs the trait Priest/, [], skill('Ritual', 'priestly')],
    [/no other weapon skill/, [], { firstWeapon: 'Dagger', ...skill('Sling') }],
  ])('%s: %j', (explanation, traits, choices) => {
    expect(problems(traits, choices)).toEqual([expect.stringMatching(explanation)])
  })

  test('ten points, and no more', () => {
    expect(problems(['patron'], { scores: { strength: 15 } }, new Table())).toEqual([])
    expect(problems(['patron'], { scores: { strength: 16 } }, new Table())).toEqual(['1 point overspent.'])
  })

  test('rolled scores change only by two rerolls, of different attributes', () => {
    const table = new Table()
    expect(() => table.do('tirikelu.reroll', { stat: 'size' })).toThrow('Only rolled')
    table.do('tirikelu.method', { method: 'rolled' }).do('tirikelu.reroll', { stat: 'size' })
    expect(() => table.do('tirikelu.draft', { scores: { strength: 20 } })).toThrow('only by a paid reroll')
    expect(() => table.do('tirikelu.draft', { sex: 'woman' })).toThrow('before rolling')
    expect(() => table.do('tirikelu.reroll', { stat: 'size' })).toThrow('has had its reroll')
    table.do('tirikelu.reroll', { stat: 'stamina' })
    expect(() => table.do('tirikelu.reroll', { stat: 'strength' })).toThrow('Only two')
  })

  test('the free weapon skill is one of three', () => {
    expect(() => new Table().do('tirikelu.draft', { firstWeapon: 'Longbow' })).toThrow('Dagger, Short-sword')
  })
})

test.each<[string, Traits, Choices?]>([
  ['a freak’s lineage takes no slot', ['dwarf', 'lame', 'charisma'], { scores: dwarf }],
  ['repeats share a slot', ['stealth', 'stealth', 'streetwise', 'streetwise', 'lame']],
  ['a wizard’s Education is free', ['education', wizard, 'lame', 'legacy'], clever],
  ['a priest’s', ['education', 'priest', 'lame', 'legacy'], clever],
  ['a high clan’s', ['education', 'high-clan', 'lame', 'legacy'], clever],
  ['a very high clan’s', ['education', 'very-high-clan', 'raised-to-low-lineage', 'medium-lineage'], clever],
  ['the ladder, in any order', ['very-high-lineage', 'high-lineage']],
  ['fame by an attribute', ['fame'], { scores: { strength: 22 } }],
  ['fame by a skill', ['fame'], skill('Dancer', 'general', 15)],
  ['a legionary’s weapons', [legionary], skill('Longbow')],
  ['the militia’s', ['militia'], skill('Crossbow')],
  ['a temple guard’s', ['temple-guard'], skill('Halberd', 'long-weapon')],
  ['a wizard’s sorcery', [wizard], skill('Lay Priest')],
])('allowed: %s', (_, traits, choices) => {
  expect(problems(traits, choices)).toEqual([])
})

test('a dampening wizard is only warned', () => {
  expect(problems([wizard, 'psychic-dampener'])).toEqual([])
  expect(cautionsOf(built([wizard, 'psychic-dampener']))[0]).toContain('sits ill with Wizard')
})

test('an illegal character joins only by the referee’s leave, which the sheet records', () => {
  const table = rich()
  expect(() => table.do('tirikelu.finish')).toThrow('needs a name')
  expect(() => guest(['legacy', 'poverty'], {}, [], table)).toThrow('Poverty rules out Legacy.')
  expect(sheetOf(table.do('tirikelu.finish', { anyway: true })).waived).toEqual(['Poverty rules out Legacy.'])
})
