import { describeOutage } from './outage-words';

const words = (services, isBrokerDown = false) => describeOutage({ services, isBrokerDown });

test('an outage names the figures that are behind, and invites selling only when a sale would go through', () => {
  expect(words([])).toBeNull();
  expect(words(['accounting', 'bi'])).toMatch(/cari bakiyeler.*; raporlar.*Satışa devam/);
  expect(words([], true)).toMatch(/Canlı güncelleme kesildi.*Satışa devam/);
  expect(words(['products'])).toContain('stok miktarları');
  for (const needed of ['identity', 'sales', 'products']) expect(words([needed])).not.toContain('Satışa');
});
