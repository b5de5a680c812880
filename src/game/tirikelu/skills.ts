import { fold } from '../core/text'
import type { Skill, SkillKind, System, Trait } from '../library/tirikelu/schema'
import { MAX_SKILL_LEVEL } from '../library/tirikelu/terms'
import type { TirikeluState } from './schema'

const SHOTS = 20

export const knownKindOf = (system: System, name: string): SkillKind | undefined =>
  Object.values(system.skillKinds).find(({ skills }) => skills.some((known) => fold(known) === fold(name)))

export const skillKindOf = (system: System, { name, kind }: Skill): SkillKind | undefined =>
  knownKindOf(system, name) ?? system.skillKinds[kind]

export const newSkill = (system: System, name: string, level: number): Skill => ({
  name,
  level,
  kind: knownKindOf(system, name)?.id ?? 'general',
})

/** Levels of one skill from several sources add up. */
export function mergeSkills(skills: Skill[]): Skill[] {
  const merged = new Map<string, Skill>()
  for (const skill of skills) {
    const first = merged.get(fold(skill.name))
    const level = Math.min(MAX_SKILL_LEVEL, (first?.level ?? 0) + skill.level)
    merged.set(fold(skill.name), { ...(first ?? skill), level })
  }
  return [...merged.values()]
}

export const packageSkills = ({ packages }: TirikeluState, traits: Trait[]): Skill[] =>
  traits.flatMap((trait) => (trait.package && packages[trait.package]) ?? [])

export const missingPackages = ({ packages }: TirikeluState, traits: Trait[]): Trait[] =>
  traits.filter((trait) => trait.package && !packages[trait.package]?.length)

/** The weapon that comes with each weapon skill. */
export const weaponsFor = (system: System, skills: Skill[]): string[] =>
  mergeSkills(skills).flatMap((skill) => {
    const arms = skill.level && skillKindOf(system, skill)?.arms
    if (!arms || arms === 'unarmed') return []
    return `${skill.name} (chlén or wood)${arms === 'missile' ? `, with ${SHOTS} shots` : ''}`
  })
