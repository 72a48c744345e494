import { fold } from '@ta/domain';

/** Equal for `IŞIK GIDA A.Ş.` and `Işık Gıda AŞ`. A name of signs alone is its own key. */
export const nameKeyOf = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]+/gu, '') || name;
