import { isDate } from 'node:util/types';
import { Binary } from 'mongodb';

/** A deep copy as MongoDB would give it back. It throws on an integer that would wrap around in 64 bits. */
export function storedCopy<T>(value: T): T {
  if (typeof value === 'bigint' && BigInt.asIntN(64, value) !== value)
    throw new RangeError(`${value} does not fit in 64 bits`);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => storedCopy(item ?? null)) as T;
  if (Object.getPrototypeOf(value) !== Object.prototype) {
    if (isDate(value)) return new Date(value) as T;
    if (ArrayBuffer.isView(value)) return new Binary(value as unknown as Uint8Array) as T;
    if ('_bsontype' in value) return value;
  }

  // A spread keeps the object's shape, which makes this several times faster than adding key by key.
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) {
    const inner = copy[key];
    if (inner === undefined) Reflect.deleteProperty(copy, key);
    else if (typeof inner === 'object' || typeof inner === 'bigint') copy[key] = storedCopy(inner);
  }
  return copy as T;
}
