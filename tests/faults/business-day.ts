import { setTimeout as sleep } from 'node:timers/promises';
import { businessDateAt, DEFAULT_TIME_ZONE } from '@ta/domain';
import { registerCompany } from '../support/client';
import { Clerk } from './clerk';
import { Model } from './model';

const CLERKS_PER_COMPANY = 2;
const BREATHER_MS = 1500;

/** Several companies trading at once, each with its model. */
export class BusinessDay {
  readonly date = businessDateAt(new Date(), DEFAULT_TIME_ZONE);
  readonly tally = { writes: 0, repeats: 0, retries: {} };
  readonly ended = new AbortController();
  shops = [];
  private isOpen = true;
  private isHurried = false;

  constructor(
    readonly cluster,
    readonly seed,
  ) {}

  async prepare(companies) {
    this.shops = await Promise.all(Array.from({ length: companies }, (_, index) => this.openShop(index)));
  }

  /** Keeps every clerk at work until `events` is over. The first failure of either ends both. */
  async tradeDuring(events) {
    const clerks = this.shops.flatMap((shop) => shop.clerks);
    const work = [events().then(() => (this.isOpen = false)), ...clerks.map((clerk) => this.keepBusy(clerk))];
    await Promise.allSettled(work.map((each) => each.catch((error) => this.ended.abort(error))));
    this.ended.signal.throwIfAborted();
  }

  /** No clerk rests meanwhile, so that a fault finds writes under way. */
  async inAHurry(action) {
    this.isHurried = true;
    await action();
    this.isHurried = false;
  }

  /** Returns once every company has made a sale that began after this call. */
  sellEverywhere = () => Promise.all(this.shops.map((shop) => shop.sellAtTill()));

  private async keepBusy(clerk) {
    while (this.isOpen) {
      this.ended.signal.throwIfAborted();
      await clerk.doSomething();
      for (let rested = 0; rested < BREATHER_MS && !this.isHurried; rested += 50) await sleep(50);
    }
  }

  private async openShop(index) {
    const owner = await registerCompany(this.cluster.urlsOf('gateway')[0]);
    const shop = { owner, model: new Model(), customers: [] };
    const till = new Clerk(this, shop, `${index}/till`);
    shop.supplier = await till.addParty('supplier');
    await till.addCustomer();
    const item = await till.addItem();
    await till.buy([till.lineOf(item, 10_000)]);
    shop.sellAtTill = () => till.issue(shop.customers[0], [till.lineOf(item, 1)]);
    shop.firstSale = await shop.sellAtTill();

    shop.clerks = Array.from(
      { length: CLERKS_PER_COMPANY },
      (_, desk) => new Clerk(this, shop, `${index}/${desk}`),
    );
    for (const clerk of shop.clerks) {
      await clerk.addItem();
      await clerk.buy();
    }
    return shop;
  }
}
