import { createHash } from 'node:crypto';
import { Dice } from '../../infra/server/src/sample/dice';

/** Each actor has its own, so that its choices do not depend on how quick the others are. */
export class Chance extends Dice {
  constructor(...seed) {
    super(1 + (createHash('sha256').update(seed.join('/')).digest().readUInt32BE() % 2_000_000_000));
  }

  one = (choices) => choices[this.between(0, choices.length - 1)];

  shuffled(choices) {
    const left = [...choices];
    return choices.map(() => left.splice(this.between(0, left.length - 1), 1)[0]);
  }
}
