import { randomFillSync, randomInt } from 'node:crypto';
import { v7 as uuidV7 } from 'uuid';

const ID_BYTES = 16;

// Asking for random bytes costs several times what the rest of an id does, so many are drawn at once.
const pool = new Uint8Array(256 * ID_BYTES);
let drawn = pool.length;
let [msecs, seq] = [0, 0];

/** Time-ordered, so that ids break sorting ties by order of entry. */
export function newId(): string {
  if (drawn === pool.length) {
    randomFillSync(pool);
    drawn = 0;
  }
  const now = Date.now();
  // The sequence has 32 bits, and starts in the lower half to leave room for counting.
  [msecs, seq] = now > msecs ? [now, randomInt(2 ** 31)] : [msecs, seq + 1];
  return uuidV7({ msecs, seq, random: pool.subarray(drawn, (drawn += ID_BYTES)) });
}
