/** The operations of an OpenAPI document, with their references resolved. */
export function operationsOf({ paths, components }) {
  const resolve = (schema) => {
    if (Array.isArray(schema)) return schema.map(resolve);
    if (!schema || typeof schema !== 'object') return schema;
    if (schema.$ref) return resolve(components.schemas[schema.$ref.split('/').at(-1)]);
    return Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, resolve(value)]));
  };
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, { operationId }]) => operationId)
      .map(([method, { parameters, requestBody, description = '' }]) => ({
        name: `${method.toUpperCase()} ${path}`,
        method: method.toUpperCase(),
        path,
        isOperators: description.includes('super_admin'),
        params: resolve(parameters.filter((each) => each.in === 'path')),
        query: resolve(parameters.filter((each) => each.in === 'query')),
        takesBody: Boolean(requestBody),
        body: resolve(requestBody?.content['application/json']?.schema),
      })),
  );
}

const choicesOf = (schema) => (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema];

/** The first form that a value may take, other than null. */
export const shapeOf = (schema) => choicesOf(schema).find(({ type }) => type !== 'null');

export const typesOf = (schema) =>
  choicesOf(schema).map(({ type }) => (type === 'integer' ? 'number' : type));

export const isIdField = (name) => /(^i|I)ds?$/.test(name) && name !== 'nationalId';

const today = () => new Date().toISOString().slice(0, 10);
const TEXTS = () => [
  ...['Deneme', '1', today(), today().slice(0, 7), today().slice(0, 4), '100'],
  ...['deneme@example.com', '+905550000000', 'ABC'],
];

/** A value that the schema admits: what it requires, and every id, each given by `idFor(path)`. */
export function exampleOf(schema, idFor, path = []) {
  const shape = shapeOf(schema);
  const name = path.findLast((step) => typeof step === 'string') ?? '';
  if ('const' in shape || shape.enum) return shape.const ?? shape.enum[0];
  switch (shape.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries(shape.properties ?? {})
          .filter(([key, inner]) => shape.required?.includes(key) || idPathsOf(inner, [key]).length > 0)
          .map(([key, inner]) => [key, exampleOf(inner, idFor, [...path, key])])
          .filter(([, value]) => value !== undefined),
      );
    case 'array':
      return Array.from({ length: shape.minItems || 1 }, (_, index) =>
        exampleOf(shape.items, idFor, [...path, index]),
      ).filter((value) => value !== undefined);
    case 'string':
      if (isIdField(name)) return idFor(path);
      if (shape.format === 'date') return today();
      return TEXTS().find((text) => new RegExp(shape.pattern ?? '').test(text));
    case 'boolean':
      return false;
    default:
      return Math.max(1, shape.minimum ?? 1);
  }
}

/** Where a body names other records. */
export function idPathsOf(schema, path = []) {
  const shape = shapeOf(schema);
  if (shape.properties)
    return Object.entries(shape.properties).flatMap(([key, inner]) => idPathsOf(inner, [...path, key]));
  if (shape.items) return idPathsOf(shape.items, [...path, 0]);
  return isIdField(path.findLast((step) => typeof step === 'string') ?? '') ? [path] : [];
}

/**
 * A body with a bad value at each of its leaves that `spoil(schema)` has one for, and the paths of those leaves.
 * One request then tries every field, since a refusal names all that are wrong.
 */
export function spoiled(schema, spoil, path = []) {
  const shape = shapeOf(schema);
  const inside = shape.properties ?? (shape.items && { 0: shape.items });
  // Which of several forms a value has decides what is checked inside it.
  if (!inside || choicesOf(schema).filter(({ type }) => type !== 'null').length > 1) {
    const value = spoil(schema);
    return { value, paths: value === undefined ? [] : [path.join('.')] };
  }
  const parts = Object.entries(inside)
    .map(([key, inner]) => ({ key, ...spoiled(inner, spoil, [...path, key]) }))
    .filter(({ paths }) => paths.length > 0);
  return {
    value: shape.items
      ? parts.map(({ value }) => value)
      : Object.fromEntries(parts.map(({ key, value }) => [key, value])),
    paths: parts.flatMap(({ paths }) => paths),
  };
}
