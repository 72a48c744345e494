import { usePlatform } from '../../support/platform';
import { openShop } from '../accounting/books';

const API = '/api/products';
const platform = usePlatform();

const recipeOf = (batch, components, extra = {}) => ({
  batch,
  components: components.map(([item, quantity, scrapRate]) => ({ productId: item.id, quantity, scrapRate })),
  ...extra,
});

/** Four kits take 8 screws and 4 brackets. */
async function openWorkshop() {
  const shop = await openShop(platform);
  const { owner } = shop;
  const workshop = {
    ...shop,
    screw: await owner.addItem('Vida', { stockClass: 'raw' }),
    bracket: await owner.addItem('Köşebent', { stockClass: 'raw' }),
    kit: await owner.addItem('Montaj Kiti', { stockClass: 'finished' }),
    buy: (date, ...lines) => owner.buy(shop.supplier, date, lines),
    define: (item, ...recipe) => owner.post(`${API}/recipes`, { productId: item.id, ...recipeOf(...recipe) }),
    plan: (item, quantity, extra = {}) =>
      owner.post(`${API}/work-orders`, { productId: item.id, quantity, ...extra }),
    act: (order, action, body = {}) => owner.post(`${API}/work-orders/${order.id}/${action}`, body),
    refusal: async (order, action, body = {}) =>
      (await owner.send('POST', `${API}/work-orders/${order.id}/${action}`, body)).body,
    stockOf: async (item) => (await owner.get(`${API}/items/${item.id}`)).stock,
    order: (direction, ...lines) =>
      owner.post('/api/sales/documents', {
        type: 'order',
        direction,
        partyId: (direction === 'sale' ? shop.customer : shop.supplier).id,
        issue: true,
        lines: lines.map(([item, quantity]) => ({ productId: item.id, quantity, unitPrice: '10' })),
      }),
  };
  await workshop.define(workshop.kit, '4', [
    [workshop.screw, '8'],
    [workshop.bracket, '4'],
  ]);
  return workshop;
}

describe('a stock class', () => {
  it('takes purchases, price differences and sales to its accounts, and is fixed by the first move', async () => {
    const { owner, supplier, customer, screw, kit, tea, buy, balances, failedChecks } = await openWorkshop();
    await buy('2025-03-01', [kit, '10', '30'], [tea, '10', '5']);
    const document = (type, date, lines, extra = {}) =>
      owner.post('/api/sales/documents', {
        type,
        direction: 'purchase',
        partyId: supplier.id,
        date,
        issue: true,
        lines,
        ...extra,
      });
    const receipt = await document('delivery', '2025-03-01', [
      { productId: screw.id, quantity: '10', unitPrice: '2' },
    ]);
    const billed = { source: { documentId: receipt.id, line: 0 }, quantity: '10', unitPrice: '3' };
    const invoice = await document('invoice', '2025-03-02', [billed], { supplierNumber: 'A1' });
    await document('return', '2025-03-03', [{ source: { documentId: invoice.id, line: 0 }, quantity: '2' }]);
    await owner.sell(customer, '2025-03-04', [
      [kit, '4', '50'],
      [tea, '1', '9'],
      [screw, '1', '9'],
    ]);

    expect(await balances()).toMatchObject({
      150: '21.00',
      152: '180.00',
      153: '45.00',
      620: '120.00',
      621: '8.00',
    });
    expect(await failedChecks()).toEqual([]);
    const change = await owner.send('PATCH', `${API}/items/${kit.id}`, { stockClass: 'raw' });
    expect(change.body.code).toBe('item/class-fixed');
  });

  it("stands when sales bought under the item's earlier class", async () => {
    const { owner, screw, buy, balances, failedChecks } = await openWorkshop();
    await platform.contextOf('sales', owner).catchUp('products');
    await platform
      .collection('sales', 'itemCopies')
      .updateOne({ _id: screw.id }, { $set: { 'data.stockClass': 'merchandise' } });
    const invoice = await buy('2025-03-01', [screw, '10', '2']);
    expect(await balances()).toMatchObject({ 150: '20.00', 153: '0.00' });

    await owner.post(`/api/sales/documents/${invoice.id}/cancel`, { reason: 'Yanlış' });
    expect(await balances()).toMatchObject({ 150: '0.00', 153: '0.00' });
    expect(await failedChecks()).toEqual([]);
  });
});

describe('a recipe', () => {
  it('rolls its cost up through levels, with scrap, and says when a price is missing', async () => {
    const { owner, screw, bracket, kit, buy, define } = await openWorkshop();
    const shelf = await owner.addItem('Raf', { stockClass: 'finished' });
    const board = await owner.addItem('Sunta', { purchasePrice: '200', unit: 'MTK' });
    await buy('2025-03-01', [screw, '100', '12.5']);
    const parts = [
      [kit, '4'],
      [board, '1.5', '10'],
    ];
    expect(await define(shelf, '2', parts, { labour: '30', overhead: '11' })).toMatchObject({
      isFullyPriced: false,
    });

    await buy('2025-03-01', [bracket, '100', '7.25']);
    expect(await owner.get(`${API}/recipes/${shelf.id}`)).toMatchObject({
      levels: 2,
      components: [
        { hasRecipe: true, unitCost: '32.25', cost: '129.00' },
        { withScrap: '1.65', cost: '330.00' },
      ],
      batchCost: '500.00',
      unitCost: '250.00',
      isFullyPriced: true,
    });
    expect((await owner.get(`${API}/recipes?q=montaj`)).items).toMatchObject([
      { id: kit.id, unitCost: '32.25' },
    ]);
    expect((await owner.send('PATCH', `${API}/items/${board.id}`, { unit: 'KGM' })).body.code).toBe(
      'item/unit-fixed',
    );
  });

  it('can be deleted, which spares its open work orders and leaves the product to be bought', async () => {
    const { owner, kit, screw, bracket, buy, plan, act, order } = await openWorkshop();
    await buy('2025-03-01', [screw, '8', '1'], [bracket, '4', '1']);
    const workOrder = await plan(kit, '4');
    await order('sale', [kit, '10']);
    await owner.ok('DELETE', `${API}/recipes/${kit.id}`);

    expect((await owner.send('GET', `${API}/recipes/${kit.id}`)).status).toBe(404);
    expect(await owner.get(`${API}/plan`)).toMatchObject({
      make: [],
      buy: [{ name: 'Montaj Kiti', quantity: '6' }],
    });
    expect(await act(workOrder, 'outputs')).toMatchObject({ status: 'done' });
  });

  it('is refused with the path when it makes a cycle or deepens another too far', async () => {
    const { owner, screw, bracket, kit, tea, freight, define } = await openWorkshop();
    const attempt = async (item, ...parts) =>
      (
        await owner.send('POST', `${API}/recipes`, {
          productId: item.id,
          ...recipeOf(
            '1',
            parts.map((part) => [part, '1']),
          ),
        })
      ).body;

    expect(await attempt(screw, tea, kit)).toMatchObject({
      code: 'recipe/cycle',
      detail: 'Bir ürün kendi malzemesi olamaz: Vida → Montaj Kiti → Vida',
      errors: [{ path: 'components.1.productId' }],
    });
    expect((await attempt(tea, tea)).detail).toContain('Çay → Çay');
    expect((await attempt(tea, freight, screw, screw)).errors).toHaveLength(2);
    expect((await attempt(kit, tea)).code).toBe('recipe/exists');

    let top = kit;
    for (let level = 2; level <= 10; level++) {
      const next = await owner.addItem(`Kademe ${level}`);
      await define(next, '1', [[top, '1']]);
      top = next;
    }
    expect(await attempt(bracket, tea)).toMatchObject({
      code: 'recipe/too-deep',
      detail: expect.stringMatching(/Kademe 10 → .* → Köşebent → Çay$/),
    });
  });
});

describe('a work order', () => {
  it('produces at exactly what it consumed, and with a material short posts nothing', async () => {
    const { screw, bracket, kit, buy, plan, act, refusal, stockOf, entriesOf, balances, failedChecks } =
      await openWorkshop();
    await buy('2025-03-01', [screw, '24', '12.50'], [bracket, '11', '7.25']);
    const order = await plan(kit, '12');
    expect(order.materials).toMatchObject([
      { planned: '24', missing: '0' },
      { planned: '12', missing: '1' },
    ]);

    const output = { date: '2025-03-05', labour: '63' };
    expect(await refusal(order, 'outputs', output)).toMatchObject({
      code: 'stock/insufficient',
      detail: expect.stringMatching(/Köşebent.*11 adet.*12 adet/),
      errors: [{ path: 'quantity' }],
    });
    expect(await stockOf(screw)).toMatchObject({ quantity: '24' });
    expect(await entriesOf(order)).toEqual({});

    await buy('2025-03-02', [bracket, '1', '7.25']);
    expect(await act(order, 'outputs', output)).toMatchObject({
      status: 'done',
      materials: [{ used: '24' }, { used: '12' }],
      costs: { materials: '387.00', total: '450.00', unitCost: '37.50' },
    });
    expect(await stockOf(kit)).toEqual({ quantity: '12', value: '450.00', averageCost: '37.50' });
    expect(await entriesOf(order)).toEqual({
      production: [
        '151 450.00 0.00',
        '152 450.00 0.00',
        '150 0.00 387.00',
        '721 0.00 63.00',
        '151 0.00 450.00',
      ],
    });
    expect(await balances()).toMatchObject({ 150: '0.00', 151: '0.00', 152: '450.00' });
    expect(await failedChecks()).toEqual([]);
  });

  it('goes from planned to done in parts, on the recipe it was opened with', async () => {
    const { owner, screw, bracket, kit, buy, plan, act, refusal, failedChecks } = await openWorkshop();
    const replace = (...recipe) => owner.ok('PUT', `${API}/recipes/${kit.id}`, recipeOf(...recipe));
    await buy('2025-03-01', [screw, '100', '30'], [bracket, '100', '1']);
    await replace(
      '3',
      [
        [screw, '1'],
        [bracket, '3'],
      ],
      { labour: '100', overhead: '10' },
    );
    const order = await plan(kit, '3');
    await replace('1', [[screw, '50']]);

    expect((await act(order, 'start')).status).toBe('started');
    expect((await refusal(order, 'start')).code).toBe('work-order/wrong-status');
    expect((await refusal(order, 'outputs', { quantity: '4' })).code).toBe('work-order/over-quantity');
    expect((await refusal(order, 'outputs', { used: [{ productId: kit.id, quantity: '1' }] })).status).toBe(
      400,
    );
    expect((await refusal(order, 'outputs', { date: '2099-01-01' })).errors).toMatchObject([
      { path: 'date' },
    ]);
    expect(await act(order, 'outputs', { quantity: '1' })).toMatchObject({
      status: 'part-done',
      remaining: '2',
    });
    await act(order, 'outputs', { quantity: '1', used: [{ productId: bracket.id, quantity: '2' }] });

    const last = await Promise.all(
      [1, 2].map(() => owner.send('POST', `${API}/work-orders/${order.id}/outputs`, {})),
    );
    expect(last.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await owner.get(`${API}/work-orders/${order.id}`)).toMatchObject({
      status: 'done',
      materials: [{ used: '1' }, { used: '4' }],
      outputs: ['33.33', '33.34', '33.33'].map((labour) => ({ costs: { labour } })),
      costs: { labour: '100.00', overhead: '10.00', total: '144.00' },
    });
    expect(await failedChecks()).toEqual([]);
  });

  it('passes a backdated purchase on through both levels to the cost of sales', async () => {
    const { owner, customer, screw, buy, define, plan, act, balances, failedChecks } = await openWorkshop();
    const leg = await owner.addItem('Ayak', { stockClass: 'semi' });
    const table = await owner.addItem('Masa', { stockClass: 'finished' });
    await define(leg, '1', [[screw, '1']]);
    await define(table, '1', [[leg, '4']], { overhead: '5' });
    await buy('2025-03-01', [screw, '10', '10']);
    await act(await plan(leg, '10'), 'outputs', { date: '2025-03-05' });
    const order = await act(await plan(table, '2'), 'outputs', { date: '2025-03-06' });
    await owner.sell(customer, '2025-03-07', [[table, '1', '99']]);

    await buy('2025-03-02', [screw, '10', '20']);
    expect((await owner.get(`${API}/work-orders/${order.id}`)).costs).toMatchObject({ total: '130.00' });
    expect(await balances()).toMatchObject({
      150: '150.00',
      151: '30.00',
      152: '65.00',
      620: '65.00',
      731: '-10.00',
    });
    for (const day of ['05', '06', '07']) expect(await failedChecks(`?date=2025-03-${day}`)).toEqual([]);
  });

  it('is taken back by reversal, wholly or not at all', async () => {
    const { owner, customer, screw, bracket, kit, buy, plan, act, refusal, stockOf, balances, failedChecks } =
      await openWorkshop();
    await buy('2025-03-01', [screw, '24', '12.50'], [bracket, '12', '7.25']);
    const order = await plan(kit, '12');
    await act(order, 'outputs', { quantity: '4', date: '2025-03-02', labour: '10' });
    const { outputs } = await act(order, 'outputs', { quantity: '4', date: '2025-03-03', labour: '20' });
    expect(await act(order, 'close')).toMatchObject({ status: 'done', remaining: '0' });
    const sale = await owner.sell(customer, '2025-03-04', [[kit, '1', '99']]);

    const reason = 'Yanlış girildi';
    expect((await refusal(order, 'cancel', { reason })).detail).toContain('Montaj Kiti');
    expect((await stockOf(kit)).quantity).toBe('7');

    const undo = `outputs/${outputs[1].id}/reverse`;
    expect(await act(order, undo, { reason })).toMatchObject({ status: 'part-done', produced: '4' });
    expect((await refusal(order, undo, { reason })).code).toBe('work-order/output-reversed');

    await owner.post(`/api/sales/documents/${sale.id}/cancel`, { reason, date: '2025-03-04' });
    expect(await act(order, 'cancel', { reason, date: '2025-03-05' })).toMatchObject({
      status: 'cancelled',
      produced: '0',
    });
    expect(await balances()).toMatchObject({
      150: '387.00',
      151: '0.00',
      152: '0.00',
      620: '0.00',
      721: '0.00',
    });
    expect(await failedChecks()).toEqual([]);
  });

  it('keeps out of a locked month, and is reversed in an open one', async () => {
    const { owner, screw, bracket, kit, buy, plan, act, refusal, balances, failedChecks } =
      await openWorkshop();
    await buy('2025-03-01', [screw, '24', '12.50'], [bracket, '12', '7.25']);
    const order = await act(await plan(kit, '12'), 'outputs', { quantity: '4', date: '2025-03-02' });
    await owner.post('/api/accounting/periods/2025-03/close', {});

    expect((await refusal(order, 'outputs', { date: '2025-03-20' })).code).toBe('period/locked');
    await act(order, 'cancel', { reason: 'Yanlış girildi' });
    expect(await balances('?to=2025-03-31')).toMatchObject({ 152: '129.00' });
    expect(await balances()).toMatchObject({ 152: '0.00' });
    expect(await failedChecks()).toEqual([]);
  });
});

describe('the plan', () => {
  const shown = (lines) => lines.map(({ quantity, name }) => `${quantity} ${name}`);

  it('nets orders and minimum stock through all levels, and however many clicks order it once', async () => {
    const { owner, supplier, screw, bracket, kit, buy, define, plan, order } = await openWorkshop();
    const shelf = await owner.addItem('Raf', { stockClass: 'finished', minimumStock: '2' });
    await define(shelf, '1', [
      [kit, '2'],
      [screw, '3'],
    ]);
    await buy('2025-03-01', [screw, '10', '12.5'], [kit, '1', '40']);
    await order('sale', [shelf, '8']);
    await order('purchase', [screw, '5']);
    await plan(kit, '4');

    const { make, buy: toBuy } = await owner.get(`${API}/plan`);
    expect(shown(make)).toEqual(['15 Montaj Kiti', '10 Raf']);
    expect(toBuy).toMatchObject([
      { name: 'Köşebent', quantity: '19', supplier: null },
      {
        name: 'Vida',
        forProduction: '68',
        inStock: '10',
        incoming: '5',
        quantity: '53',
        supplier: { id: supplier.id },
      },
    ]);

    const clicks = await Promise.all(
      ['work-orders', 'purchase-orders', 'work-orders', 'purchase-orders'].map((what) =>
        owner.post(`${API}/plan/${what}`, {}),
      ),
    );
    expect(shown(clicks.flatMap((click) => click.workOrders ?? []))).toEqual(shown(make));
    const drafts = clicks.flatMap((click) => click.orders ?? []);
    expect(drafts).toHaveLength(1);
    expect(await owner.get(`/api/sales/documents/${drafts[0].id}`)).toMatchObject({
      status: 'draft',
      lines: [{ productId: screw.id, quantity: '53', unitPrice: '10.00' }],
    });
    expect(clicks[1].skipped).toEqual([{ productIds: [bracket.id], reason: 'Tedarikçi belli değil' }]);

    await owner.post(`${API}/plan/purchase-orders`, { supplierId: supplier.id });
    expect(await owner.get(`${API}/plan`)).toEqual({ make: [], buy: [], omitted: 0 });
  });

  it('orders only the chosen lines, and says which supplier it could not use', async () => {
    const { owner, customer, screw, bracket, kit, tea, buy, order } = await openWorkshop();
    await buy('2025-03-01', [screw, '1', '1'], [tea, '1', '1']);
    await order('sale', [kit, '4'], [tea, '5']);

    const body = { productIds: [screw.id, bracket.id], supplierId: customer.id };
    expect(await owner.post(`${API}/plan/purchase-orders`, body)).toMatchObject({
      orders: [{ partyName: 'Çınar Toptan', lineCount: 1 }],
      skipped: [{ productIds: [bracket.id], reason: expect.stringContaining('Işık Market') }],
    });
    expect(shown((await owner.get(`${API}/plan`)).buy)).toEqual(['4 Çay', '4 Köşebent']);
  });
});
