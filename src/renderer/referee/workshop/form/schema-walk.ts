import type { FormSchema } from '#ipc/workshop'

export type Fields = Record<string, unknown>

/** Follows references, which is how effects come to hold further effects. */
export function resolved(schema: FormSchema, root: FormSchema): FormSchema {
  const { $ref, allOf, ...rest } = schema
  const target = $ref ? root.$defs?.[$ref.split('/').at(-1) ?? ''] : allOf?.[0]
  return target ? { ...resolved(target, root), ...rest } : schema
}

export const optionsOf = (schema: FormSchema): FormSchema[] | undefined => schema.oneOf ?? schema.anyOf

export const kindOf = (schema: FormSchema): string | undefined => schema.properties?.kind?.const?.toString()

/** An object's fields, or one for each key that a record allows. */
export function fieldsOf({ properties, propertyNames, additionalProperties }: FormSchema): Record<string, FormSchema> {
  return properties ?? Object.fromEntries((propertyNames?.enum ?? []).map((key) => [key, additionalProperties || {}]))
}

/** A value that the schema accepts, for a field that has just been added. */
export function blankFor(
  given: FormSchema,
  root: FormSchema,
  wordsFor: (key: string, schema: FormSchema) => string,
  key = '',
): unknown {
  const schema = resolved(given, root)
  const blank = (each: FormSchema, name = key): unknown => blankFor(each, root, wordsFor, name)
  const [option] = optionsOf(schema) ?? []
  if (option) return blank(option)
  if (schema.const !== undefined) return schema.const
  if (schema.enum) return schema.format === 'die' ? 6 : schema.enum[0]
  if (schema.type === 'array') return schema.items && schema.minItems ? [blank(schema.items)] : []
  if (schema.type === 'integer') return Math.min(Math.max(1, schema.minimum ?? 1), schema.maximum ?? 1)
  if (schema.type === 'string') return schema.format === 'dice' ? 'd6' : wordsFor(key, schema)
  const kind = kindOf(schema)
  const required = Object.entries(schema.properties ?? {}).filter(([name]) => schema.required?.includes(name))
  // A new ability or condition is named after its kind.
  return Object.fromEntries(
    required.map(([name, field]) => [name, blank(field, name === 'name' ? (kind ?? key) : name)]),
  )
}
