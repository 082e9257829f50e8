// Fields that are spread over defaults.

/** A copy without the fields that are `undefined`, which would replace their defaults. */
export function given<Fields extends object>(fields: Fields): Fields {
  const copy = {} as Fields;
  for (const name in fields) if (fields[name] !== undefined) copy[name] = fields[name];
  return copy;
}
