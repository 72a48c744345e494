type Nested = Record<string, unknown>;

/** The value at a dotted path, if there is one. */
export function valueAt(record: object, path: string): unknown {
  if (!path.includes('.')) return (record as Nested)[path];
  return path.split('.').reduce<unknown>((value, key) => (value as Nested | null | undefined)?.[key], record);
}

/** The object that has these values at these dotted paths. */
export function objectOf(values: readonly [path: string, value: unknown][]): Nested {
  const whole: Nested = {};
  for (const [path, value] of values) {
    const keys = path.split('.');
    const parent = keys.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}) as Nested, whole);
    parent[keys.at(-1) ?? path] = value;
  }
  return whole;
}
