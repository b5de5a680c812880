import { inject, provide, type InjectionKey, type Ref } from 'vue'
import { HABITATS } from '#game/core/terms'
import { CREATURE_TYPES } from '#game/library/terms'
import type { FormSchema } from '#ipc/workshop'
import { entryOptions, wordOptions, type Option } from '../../../ui/options'
import { useMagic } from '../../magic/store'
import { useCampaign } from '../../stores/campaign'
import { useLibrary } from '../../stores/library'
import { startingName, valueLabel } from './labels'
import { blankFor, resolved } from './schema-walk'

export const isLongText = ({ maxLength = 0 }: FormSchema): boolean => maxLength > 200

function formContext(root: Readonly<Ref<FormSchema | undefined>>) {
  const { book } = useCampaign()
  const library = useLibrary()
  const magic = useMagic()
  const from = (entries: Record<string, { id: string; name: string }>): Option[] => entryOptions(Object.values(entries))
  const species = () => from(book.species)
  const kinds = () => [
    ...new Map([...wordOptions([...CREATURE_TYPES, ...HABITATS]), ...species(), ...entryOptions(library.creatures)]),
  ]

  /** What a field that holds an id may name. */
  const named: Record<string, () => Option[]> = {
    species,
    seenBy: species,
    class: () => from(book.classes),
    itemIds: () => from(book.gear),
    temples: () => [...from(book.deities), ['shaman', 'Shamans']],
    wards: () => [['acid', 'Acid'], ...entryOptions([...magic.spells, ...magic.items])],
    only: kinds,
    spares: kinds,
    advantageAgainst: kinds,
  }

  const choices = (name: string, schema: FormSchema): Option<string | number>[] | undefined =>
    schema.enum?.map((value) => [value, schema.format === 'die' ? `d${value}` : valueLabel(`${value}`)]) ??
    (schema.format === 'id' ? named[name]?.() : undefined)

  const wordsFor = (name: string, schema: FormSchema): string =>
    schema.format === 'id'
      ? `${choices(name, schema)?.[0]?.[0] ?? 'none'}`
      : isLongText(schema)
        ? ''
        : startingName(name)

  return {
    choices,
    resolve: (schema: FormSchema) => resolved(schema, root.value ?? {}),
    blank: (schema: FormSchema, name: string) => blankFor(schema, root.value ?? {}, wordsFor, name),
  }
}

const FORM: InjectionKey<ReturnType<typeof formContext>> = Symbol('form')

export const provideForm = (root: Readonly<Ref<FormSchema | undefined>>): void => provide(FORM, formContext(root))

export const useForm = () => inject(FORM) as ReturnType<typeof formContext>
