import { Binary } from 'mongodb';

/** A deep copy as MongoDB would give it back. It throws on an integer that would wrap around in 64 bits. */
export function storedCopy<T>(value: T): T {
  if (typeof value === 'bigint' && BigInt.asIntN(64, value) !== value)
    throw new RangeError(`${value} does not fit in 64 bits`);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => storedCopy(item ?? null)) as T;
  // By tag, because `instanceof` fails for values from another realm.
  const tag = Object.prototype.toString.call(value);
  if (tag === '[object Date]') return new Date(value as unknown as Date) as T;
  if (ArrayBuffer.isView(value)) return new Binary(value as unknown as Uint8Array) as T;
  if ('_bsontype' in value && !Object.hasOwn(value, '_bsontype')) return value;

  const copy: Record<string, unknown> = {};
  for (const [key, inner] of Object.entries(value)) {
    if (inner !== undefined && key !== '__proto__') copy[key] = storedCopy<unknown>(inner);
  }
  return copy as T;
}
