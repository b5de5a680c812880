import { describe, expect, it } from 'vitest'
import { rulebook } from '#main/rulebook'
import { Circle } from './bench'

// Each row: id and options | what changes | the attribute tested | what changes if that test fails.
// The caster is level 4 (or @level), every die shows its highest face, and times are in Rounds.
// There are 14 foes of 1 HD (or `vs` a creature), and 14 on the caster's side. `>a` aims at one, and `/` names a mode.
const SPELLS = `
clairvoyance | 1 for 40
control-of-self | 1 for good
detect-magic | 1 for 40
esp | 1 for 40
heal-minor-wounds | 1 +8
levitate | 1 for 40
light | 1 for 120
light /Full sunlight | 1 for 60
phantasms | 1 for 40
sense-foes | 1 for 40
telekinesis >a /Strike | 1 −6 | DEX
telekinesis >a @7 /Strike | 1 −12 | DEX
charisma | 1 for 40
comprehension | 1 for 40
constitution | 1 for 40
control-person >a | 1 helpless 40 | PSY
create-food-and-drink | 12 for 1440
curse-bless | 6 for 60
darkvision | 1 for 40
dexterity | 1 for 40
far-seeing | 1 for 40
fear >a | 1 helpless 40 | PSY
fearlessness | 1 for 40
heal-serious-wounds | 1 +27
intelligence | 1 for 40
invisibility | 6 for 40
locate-gold-and-gems | 1 for 40
locate-object | 1 for 80
lock-knock | 1 for 40
missile-of-mettalja >a @3 | 1 −6
missile-of-mettalja >a | 1 −12
missile-of-mettalja >a >b @7 | 1 −12, 1 −6
plague >a | 1 for 1 | PSY
protection-from-evil | 7 for 40
seeing-invisible | 1 for 40
sleep | 14 helpless 480
sleep vs ssu | 10 helpless 480
spiritism | | CHA
strength | 1 for 40
summon-creatures-i | 3 new 1 HD for 40
tranquility | 1 for 60
web | 6 helpless 20
apparitions >a | 1 for 60, 1 −18 | INT | 1 for 60
blade-of-inexorable-disjection | 1 for 40
cold | 3 −30 | DEX | 3 −15
control-undead vs mrur | 12 helpless 60
control-undead vs vorodla | 12 helpless 60 | PSY
create-air | 6 for 240
create-air /Vacuum | 6 for 40
create-well | 1 for 40
summon-creatures-ii | 2 new 3 HD for 30
eater-of-spells | 1 for 40
ecstasy >a | 1 helpless 20 | PSY
enhance-weapon | 1 for 40
execration /It explodes | 14 −12 | PSY | 14 −6
fly | 2 for 30
haste | 12 for 40
insubstantiality | 1 for 40
madness >a | 1 helpless good | PSY
control-nature | 12 helpless 60 | PSY
panoply-of-iron | 1 for 40
perfected-gem-of-obliteration >a >b >c /It explodes | 1 −24, 2 −6
petrifaction >a | 1 helpless good
potency | 1 for 360
radiant-gaze >a @1 | 1 −6 | DEX | 1 −3
radiant-gaze >a @5 | 1 −12 | DEX | 1 −6
radiant-gaze @7 /Burst | 14 −18 | DEX | 14 −9
sending-of-evil | 6 for 1 | PSY
slow | 12 for 40
stasis | 4 helpless 40 | PSY
spell-shield | 1 for 40
telepathy | 1 for 40
teleportation /Farther | | PSY
vapor-of-death | 1 for 40, 14 down | CON | 1 for 40, 14 −8
visitation-of-other-planes | 1 for good
withering >a | 1 for good | PSY | 1 −12
wizards-eye | 1 for 40
zoomorphy | 6 helpless good | PSY | 6 helpless good
astral-travel | 1 for 40
web-of-refulgent-command | 6 helpless 40
summon-creatures-iii | 2 new 5 HD for 40
demonology | 1 new 8 HD for 60
destroy-undead vs mrur | 14 down | PSY
doomkill | 12 down | DEX | 12 −12
earthquake | 14 −6 | PSY
bolt-of-imminent-immolation | 6 down | DEX
entombment >a | 1 helpless 1440 | PSY
the-grey-hand >a | 1 down | PSY
the-hands-of-kra-the-mighty >a | 1 −24 | DEX | 1 −12
the-infrangible-incandescent-orb | 7 for 40
the-infrangible-incandescent-orb >a /It is touched | 1 −12
invulnerability | 1 for 40
labyrinth-of-elongated-shadows >a | 1 helpless 120 | INT | 1 helpless 60
labyrinth-of-elongated-shadows @8 | 6 helpless 120 | INT | 6 helpless 60
mind-bar >a | 1 helpless 360 | PSY
necromancy | 4 new 1 HD
possession >a | 1 helpless good | PSY
possession /The host dies | 1 −12
quest | 12 for good | PSY
restoration | 3 +50
shield-of-defense | 7 for 40
the-silver-halo-of-soul-stealing >a | 1 helpless good | DEX
wall-of-calm | 14 helpless 40 | PSY
wall-of-fire | 1 for 10, 14 down | DEX | 1 for 10, 14 −6
wall-of-grave-earth | 1 for 40, 14 −18 | DEX | 1 for 40
wall-of-grey-mist | 1 for 40, 14 −18 | DEX | 1 for 40
wall-of-ice | 1 for 10, 14 down | DEX | 1 for 10, 14 −6
wall-of-indigo-fog | 1 for 40
wall-of-serpents | 1 for 10, 14 down | DEX | 1 for 10, 14 −12
wall-of-swords | 1 for 10, 14 down | DEX | 1 for 10, 14 −6
wall-of-water | 1 for 10, 14 down | DEX | 1 for 10
wall-of-wind | 1 for 10, 14 down | DEX | 1 for 10, 14 −6
weather-control | 1 for 60`

const ITEMS = `
abominable-eye-of-detestation | 12 helpless 10 | PSY
excellent-ruby-eye | 6 helpless good | DEX
eye-of-advancing-through-portals >a /Blast a creature | 1 down | DEX
eye-of-aerial-excellence | 12 for 40
eye-of-all-seeing-wonder | 1 for 10
eye-of-being-an-unimpeachable-shield-against-foes | 4 for 20
eye-of-calling-forth-an-unconquerable-army | 100 new 3 HD for 20
eye-of-the-creeping-fog-of-doom | 14 down | DEX
eye-of-exquisite-power-over-maidens >a | 1 helpless good | PSY
eye-of-frigid-breath | 12 down | DEX
eye-of-hastening-destiny | 3 for 20
eye-of-illuminating-glory | 1 for 120
eye-of-incomparable-understanding | 1 for 40
eye-of-indefinable-apprehension | 14 helpless 30 | PSY
eye-of-indefinable-apprehension vs dnelu | 6 helpless 30 | PSY
eye-of-indefinable-apprehension vs ghar | 1 helpless 30 | PSY
eye-of-insubstantial-visioning | 1 for 20, 14 −8 | PSY | 1 for 20
eye-of-joyful-sitting-amongst-friends | 4 helpless 40 | PSY
eye-of-madness | 12 helpless good | PSY
eye-of-non-seeing | 6 for 30
eye-of-opening-the-way | 1 for 20
eye-of-raising-an-infernal-barrier | 1 for 20, 14 −18 | DEX | 1 for 20
eye-of-regeneration | 1 for 20
eye-of-retarding-destiny | 12 for 20 | PSY
eye-of-returning-unto-darkness | 7 for 20
eye-of-rising-above-all | 1 for 50
eye-of-ruling-as-a-king-in-glory | 14 helpless 120 | INT
eye-of-triumphant-passage-through-infernos | 1 for 20
incomparable-eye-of-command | 12 helpless 20 | PSY
ineluctable-eye-of-healing | 1 +12
splendid-eye-of-kra-the-mighty >a | 1 −24 | DEX
terrible-eye-of-raging-power | 12 −24 | DEX
amulet-of-mastery-over-renyu vs renyu | 3 helpless good | PSY
amulet-of-peace-amongst-the-servers-of-ksarul vs mrur | 14 helpless 30
amulet-of-peace-amongst-the-servers-of-ksarul vs biridlu /Biridlú, Marashyálu and Tsú'uru | 14 helpless 30 | INT
amulet-of-perceiving-the-scintillation-of-metals | 1 for 20
amulet-of-power-over-the-undead vs mrur | 14 helpless good | PSY Advantage
amulet-of-ruling-the-ruun vs ruun | 4 helpless 20 | PSY
amulet-of-safety-amidst-putrefaction | 7 for 40
amulet-of-the-good-god vs mrur | 14 helpless 40 | PSY
amulet-of-the-good-god vs hra | 14 helpless 40 | PSY Advantage
amulet-of-the-good-god /Touched by Change | 1 −24
amulet-of-warding-off-the-thunruu vs thunruu | 6 helpless good
the-alluring-maiden-of-nga | | INT Advantage
the-alluring-maiden-of-nga /She joins the fight | 1 new 6 HD
the-clockwork-automaton-of-qiyor | 1 new 10 HD for 10
the-crystal-claw-of-kurutesh | 14 helpless 30
the-emerald-of-hagarr-of-paranta | 14 helpless 10
the-gloves-of-chirene | 1 for 10
the-jade-bowl-of-the-god-king-of-purdanim >a | 1 helpless 1440 | PSY
the-lightning-bringer >a | 1 −60
the-little-house-of-tranquil-dwelling | 1 helpless good
the-mallet-of-inimitable-fealty >a | 1 helpless 43200 | PSY Advantage
the-mighty-wall-of-thumis | 1 for 20
the-music-box-of-nekkuthane >a vs ngoro | 1 helpless 10 | PSY
the-silver-serpent-of-nayari-of-the-silken-thighs | 14 down | DEX
the-skullcap-of-girigamish | 1 for 1440
the-trumpet-of-mettalja | 14 helpless 20`

/** Those that the table above cannot show, and effects.test.ts or items.test.ts does. */
const TESTED_APART = `cure-disease disenchantment inscription neutralize-poison reanimation revivify
  enchant-weapons-and-armor eye-of-bestowing-life eye-of-strengthening-the-majesty-of-weapons thoroughly-useful-eye
  amulet-of-invincible-steel amulet-of-protection-against-the-grey-hand the-hammer-of-pendarte-of-kheiris
  the-helmet-of-the-three-pointed-star the-speaker-to-heaven`.split(/\s+/)

const rowsOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()))

const arenas = new Map<string, Circle>()

function arena(creature: string, level: number): Circle {
  const key = `${creature} ${level}`
  let table = arenas.get(key)
  if (!table) {
    table = new Circle({ level, maxHp: 100 })
      .join('Bo', { maxHp: 100 })
      .join('Cy', { maxHp: 100 })
      .hurt('Ana Bo Cy', 50)
    table.add(14, creature, { hp: undefined }).add(11, 'Friend', { ally: true })
    for (const { id } of table.foes) table.do('body.set', { id, hp: 70, armour: 0 })
    arenas.set(key, table.highDice())
  }
  return table
}

describe.each([
  ['spell', SPELLS],
  ['item', ITEMS],
])('each %s', (kind, text) => {
  it.each(rowsOf(text))('%s: %s', (...[row = '', passed, test, failed = '']) => {
    const [options = '', mode] = row.split(' /')
    const id = options.split(' ')[0] ?? ''
    const table = arena(/vs (\S+)/.exec(options)?.[1] ?? 'Guard', Number(/@(\d+)/.exec(options)?.[1] ?? 4))
    const who = [...options.matchAll(/>(\w)/g)].map(([, letter]) => letter).join(' ')
    const before = table.state
    try {
      if (kind === 'spell') table.conjure(id, who, mode)
      else table.give(id).use(id, who, mode)
      expect(table.asked('test').map(({ detail }) => detail?.replace(/ test:.*less(, with)?/, ''))).toEqual(
        test ? [test] : [],
      )
      if (test) expect(table.answer('test', 'fail').changesSince(before)).toBe(failed)
      if (test) table.undo().answer('test', 'pass')
      expect(table.changesSince(before)).toBe(passed)
    } finally {
      table.state = before
    }
  })
})

describe('the book’s magic', () => {
  const spells = Object.values(rulebook.spells)
  const items = Object.values(rulebook.magicItems)

  it('is all there', () => {
    expect([0, 1, 2, 3].map((level) => spells.filter((spell) => spell.level === level).length)).toEqual([
      10, 32, 36, 36,
    ])
    expect(['eye', 'amulet', 'artifact'].map((kind) => items.filter((item) => item.kind === kind).length)).toEqual([
      36, 12, 24,
    ])
    expect(spells.filter(({ type }) => type === 'ritual')).toHaveLength(82)
    expect(spells.filter(({ weekly }) => weekly).map(({ name }) => name)).toEqual(['Demonology', 'Revivify'])
  })

  it('is tested, or says why it only reminds', () => {
    const tested = [...TESTED_APART, ...rowsOf(SPELLS + ITEMS).map(([row]) => row?.split(' ')[0])]
    expect([...spells, ...items].filter(({ id, judgement }) => !judgement && !tested.includes(id))).toEqual([])
  })

  it('names only temples, creatures and spells that exist', () => {
    const { deities, creatures, magicItems } = rulebook
    const general =
      'shaman acid person nonhuman beast horror undead construct large water underworld summoned-demon summoned-servant'
    const known = [
      ...general.split(' '),
      ...Object.keys({ ...deities, ...creatures, ...rulebook.spells, ...magicItems }),
    ]
    const named: string[] = []
    JSON.stringify([spells, items], (key, value) => {
      if (['temples', 'only', 'spares', 'advantageAgainst', 'wards'].includes(key)) named.push(...value)
      return value
    })
    expect(named.length).toBeGreaterThan(400)
    expect(named.filter((id) => !known.includes(id))).toEqual([])
  })
})
