// fflate's `zip` starts workers from blob addresses, which the content security policy forbids.
import { zipSync } from 'fflate/browser';

export { strToU8, zipSync } from 'fflate/browser';

/** @type {(files: import('fflate').Zippable, done: (error: null, archive: Uint8Array) => void) => void} */
export function zip(files, done) {
  done(null, zipSync(files));
}
