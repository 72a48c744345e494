// What a company's books must say, from the requests that were acknowledged. It imports nothing of the
// product and reads no figure from a reply. Amounts are kuruş, and quantities whole.

const halfUp = (numerator, denominator) => (2n * numerator + denominator) / (2n * denominator);
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0n);
const netOf = (lines) => sum(lines.map(({ quantity, price }) => quantity * price));

export function lira(amount) {
  const digits = String(amount < 0n ? -amount : amount).padStart(3, '0');
  return `${amount < 0n ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** KDV is rounded once for each rate. */
const vatOf = (lines) =>
  sum(
    [...Map.groupBy(lines, ({ item }) => item.rate)].map(([rate, ofRate]) =>
      halfUp(netOf(ofRate) * rate, 100n),
    ),
  );

export class Model {
  /** By account, debit positive. */
  readonly accounts = new Map();
  readonly parties = [];
  readonly items = [];
  readonly invoices = [];
  readonly payments = [];
  readonly tickets = [];
  readonly recurrences = [];

  addParty(id) {
    this.parties.push({ id, balance: 0n });
    return this.parties.at(-1);
  }

  addItem(id, rate) {
    this.items.push({ id, rate, quantity: 0n, value: 0n });
    return this.items.at(-1);
  }

  buy({ id, number }, party, lines) {
    const [net, vat] = [netOf(lines), vatOf(lines)];
    for (const { item, quantity, price } of lines) this.moveStock(item, quantity, quantity * price);
    this.post({ 153: net, 191: vat, 320: -net - vat });
    party.balance -= net + vat;
    this.invoices.push({ id, number, direction: 'purchase', status: 'issued', payable: net + vat });
  }

  sell({ id, number }, party, lines) {
    const costed = lines.map((line) => ({
      ...line,
      cost: halfUp(line.item.value * line.quantity, line.item.quantity),
    }));
    const payable = netOf(lines) + vatOf(lines);
    const invoice = { id, number, direction: 'sale', status: 'issued', payable, party, lines: costed };
    this.bookSale(invoice, 1n);
    this.invoices.push(invoice);
    return invoice;
  }

  /** The goods come back at what they left at. */
  cancel(invoice) {
    this.bookSale(invoice, -1n);
    invoice.status = 'cancelled';
  }

  /** A collection is positive, and a payment to a supplier negative. */
  pay({ id }, party, amount) {
    this.post({ 100: amount, [amount > 0n ? 120 : 320]: -amount });
    party.balance -= amount;
    this.payments.push(id);
  }

  private bookSale({ party, lines, payable }, sign) {
    const cost = sum(lines.map((line) => line.cost));
    for (const line of lines) this.moveStock(line.item, -sign * line.quantity, -sign * line.cost);
    this.post({ 120: payable, 600: -netOf(lines), 391: -vatOf(lines), 621: cost, 153: -cost }, sign);
    party.balance += sign * payable;
  }

  private moveStock(item, quantity, value) {
    item.quantity += quantity;
    item.value += value;
    if (item.quantity < 0n) throw new Error(`More of ${item.id} was sold than there was`);
  }

  private post(amounts, sign = 1n) {
    for (const [code, amount] of Object.entries(amounts))
      this.accounts.set(code, (this.accounts.get(code) ?? 0n) + sign * amount);
  }
}
