import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../support/client';
import { PATIENCE_MS } from './patience';

/** Goods stay held for a while by an attempt that died, and a slow attempt may be given up on. */
const TRY_AGAIN = ['stock/insufficient', 'stock/attempt-abandoned', 'document/attempt-abandoned'];

/** A careful client: it sends a write under one key, through either gateway, until it is answered. */
export class Courier {
  constructor(
    private readonly day,
    private readonly cookie,
    private readonly chance,
  ) {}

  /** Returns the record, or null if it was refused for stock and `isSoldOut` agrees. */
  async post(path, body, isSoldOut = () => false) {
    const key = randomUUID();
    const { tally } = this.day;
    const send = (door) => this.sendUntilAnswered(door, path, body, key, isSoldOut);
    const door = this.chance.between(0, 1);
    const [hasTwin, isReplayed] = [this.chance.chance(10), this.chance.chance(10)];

    // A twin goes to the other gateway at the same moment, and so to another replica.
    const replies = await Promise.all(hasTwin ? [send(door), send(door + 1)] : [send(door)]);
    if (isReplayed) replies.push(await send(door + 1));
    for (const reply of replies) expect(reply).toEqual(replies[0]);
    tally.repeats += replies.length - 1;
    tally.writes += Number(replies[0] !== null);
    return replies[0];
  }

  private async sendUntilAnswered(firstDoor, path, body, key, isSoldOut) {
    const { cluster, tally, ended } = this.day;
    const giveUpAt = Date.now() + PATIENCE_MS;
    for (let door = firstDoor; ; door++) {
      ended.signal.throwIfAborted();
      const client = Object.assign(new Client(cluster.doors[door % 2]), { cookie: this.cookie });
      // Asked first: an answer that is older than the last sale says nothing of this one.
      const wasSoldOut = isSoldOut();
      const reply = await client.send('POST', path, body, { 'idempotency-key': key }).catch(() => null);
      if (reply?.status < 300) return reply.body;
      const outcome = reply ? (reply.body.code ?? `status ${reply.status}`) : 'no reply';
      if (wasSoldOut && outcome === 'stock/insufficient') return null;

      const mayRetry = !reply || reply.status >= 500 || TRY_AGAIN.includes(outcome);
      if (!mayRetry || Date.now() > giveUpAt)
        throw new Error(`POST ${path} ${JSON.stringify(body)} gave ${JSON.stringify(reply?.body)}`);
      tally.retries[outcome] = (tally.retries[outcome] ?? 0) + 1;
      await sleep(400);
    }
  }
}
