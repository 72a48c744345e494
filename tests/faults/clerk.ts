import { randomUUID } from 'node:crypto';
import { businessDateAt, DEFAULT_TIME_ZONE } from '@ta/domain';
import { purchase, sale } from '../support/client';
import { Chance } from './chance';
import { Courier } from './courier';
import { lira } from './model';

const INVOICES = '/api/sales/invoices';
const asSent = (lines) => lines.map(({ item, quantity, price }) => [item, String(quantity), lira(price)]);

/**
 * One person at a desk. Clerks share their company's parties, cash and number series. Each has products of
 * their own, so that the model knows the order of a product's moves, on which its cost depends.
 */
export class Clerk {
  private readonly items = [];
  private readonly sales = [];
  private readonly chance;
  private readonly courier;
  private readonly model;
  private cash = 0n;

  constructor(
    private readonly day,
    private readonly shop,
    name,
  ) {
    this.chance = new Chance(day.seed, name);
    this.courier = new Courier(day, shop.owner.cookie, new Chance(day.seed, name, 'courier'));
    this.model = shop.model;
  }

  doSomething() {
    const weights = {
      sell: 9,
      buy: 3,
      collect: 3,
      pay: 1,
      cancel: 2,
      rush: 1,
      addCustomer: 1,
      addItem: 1,
      openTicket: 1,
      repeatInvoice: 1,
    };
    const task = this.chance.one(
      Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)),
    );
    return this[task]();
  }

  async addParty(role) {
    const { id } = await this.courier.post('/api/customers/parties', {
      name: `Cari ${randomUUID()}`,
      roles: [role],
    });
    return this.model.addParty(id);
  }

  async addCustomer() {
    this.shop.customers.push(await this.addParty('customer'));
  }

  async addItem() {
    const item = await this.newItem();
    this.items.push(item);
    return item;
  }

  async buy(
    lines = this.chance.some(this.items, 2).map((item) => this.lineOf(item, this.chance.between(5, 40))),
  ) {
    const { supplier } = this.shop;
    this.model.buy(
      await this.courier.post(INVOICES, purchase(supplier, this.day.date, asSent(lines))),
      supplier,
      lines,
    );
  }

  async sell() {
    const stocked = this.items.filter(({ quantity }) => quantity > 0n);
    if (stocked.length === 0) return this.buy();
    const lines = this.chance
      .some(stocked, this.chance.between(1, 3))
      .map((item) => this.lineOf(item, Math.min(this.chance.between(1, 12), Number(item.quantity))));
    this.sales.push(await this.issue(this.chance.one(this.shop.customers), lines));
  }

  async issue(customer, lines, isSoldOut?) {
    const reply = await this.courier.post(INVOICES, sale(customer, this.day.date, asSent(lines)), isSoldOut);
    return reply && this.model.sell(reply, customer, lines);
  }

  /** Four buyers at once for the last two units: exactly two of them get one. */
  async rush() {
    const item = await this.newItem();
    await this.buy([this.lineOf(item, 2)]);
    const line = this.lineOf(item, 1);
    const buyer = () => this.issue(this.shop.customers[0], [line], () => item.quantity === 0n);
    expect((await Promise.all([buyer(), buyer(), buyer(), buyer()])).filter(Boolean)).toHaveLength(2);
  }

  async cancel() {
    const invoice = this.sales.pop();
    if (!invoice) return;
    await this.courier.post(`/api/sales/documents/${invoice.id}/cancel`, {
      reason: 'Yanlış kesildi',
      date: this.day.date,
    });
    this.model.cancel(invoice);
  }

  collect() {
    return this.moveCash(this.chance.one(this.shop.customers), BigInt(this.chance.between(100, 90_000)));
  }

  async pay() {
    if (this.cash > 1n) await this.moveCash(this.shop.supplier, -this.cash / 2n);
  }

  async openTicket() {
    const body = { partyId: this.chance.one(this.shop.customers).id, subject: 'Eksik koli' };
    this.model.tickets.push((await this.courier.post('/api/support/tickets', body)).id);
  }

  /** Every replica's scheduled job will find it due, and one draft must come of it. */
  async repeatInvoice() {
    const [today, soon] = [0, 600_000].map((ms) =>
      businessDateAt(new Date(Date.now() + ms), DEFAULT_TIME_ZONE),
    );
    // A first date that midnight overtakes is rightly refused.
    if (today !== soon) return;
    const body = { documentId: this.shop.firstSale.id, frequency: 'monthly', firstDate: today, issue: false };
    this.model.recurrences.push((await this.courier.post('/api/sales/recurrences', body)).id);
  }

  lineOf = (item, quantity) => ({
    item,
    quantity: BigInt(quantity),
    price: BigInt(this.chance.between(99, 49_999)),
  });

  private async newItem() {
    const vatRate = this.chance.one(['1', '10', '20']);
    const body = { code: randomUUID().slice(0, 13), name: 'Ürün', kind: 'goods', unit: 'C62', vatRate };
    return this.model.addItem((await this.courier.post('/api/products/items', body)).id, BigInt(vatRate));
  }

  private async moveCash(party, amount) {
    const [direction, size] = amount > 0n ? ['in', amount] : ['out', -amount];
    const body = { direction, partyId: party.id, date: this.day.date, amount: lira(size), method: 'cash' };
    this.model.pay(await this.courier.post('/api/accounting/payments', body), party, amount);
    this.cash += amount;
  }
}
