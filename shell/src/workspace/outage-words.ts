import type { Outage, ServiceName } from '@ta/contracts';

/** What cannot be read, or is not kept current, without each service. */
const FIGURES: Partial<Record<ServiceName, string>> = {
  sales: 'faturalar ve siparişler',
  products: 'stok miktarları ve maliyetler',
  accounting: 'cari bakiyeler, kasa, banka ve muhasebe kayıtları',
  bi: 'raporlar ve panodaki satış rakamları',
  customers: 'cari kartlar',
  personnel: 'personel ve bordro',
  support: 'görevler ve destek talepleri',
  admin: 'işlem geçmişi',
  mail: 'giden e-postalar',
};
const NEEDED_TO_SELL: ServiceName[] = ['identity', 'sales', 'products'];

/** Null while all is well. */
export function describeOutage({ services, isBrokerDown }: Outage): string | null {
  if (services.includes('identity'))
    return 'Sunucuya şu anda ulaşılamıyor; ekrandaki rakamlar güncel olmayabilir. Kaydettiğiniz işlemler güvende.';
  const figures = services.flatMap((service) => FIGURES[service] ?? []);
  if (figures.length === 0 && !isBrokerDown) return null;
  const canSell = !services.some((service) => NEEDED_TO_SELL.includes(service));
  return [
    figures.length > 0
      ? `Sunucunun bir bölümüne ulaşılamıyor. Şunlar şu anda güncel değil: ${figures.join('; ')}.`
      : 'Canlı güncelleme kesildi. Stok, cari bakiyeler ve raporlar kısa bir gecikmeyle yenileniyor.',
    canSell ? 'Satışa devam edebilirsiniz;' : 'Kaydettiğiniz işlemler güvende;',
    'bağlantı düzelince rakamlar kendiliğinden güncellenir.',
  ].join(' ');
}
