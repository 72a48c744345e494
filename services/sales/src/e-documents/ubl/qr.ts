import type { QrDrawing } from '@ta/contracts';
import { money, sumBy } from '@ta/domain';
import { encode } from 'uqr';
import { figuresOf } from './figures';
import { typeCodeOf, type UblSource } from './source';

function amountsOf(source: UblSource): Record<string, string> {
  const { lines, gross, net, vat, payable } = figuresOf(source);
  const perRate = [...Map.groupBy(lines, ({ line }) => line.vatRate)].flatMap(
    ([rate, group]): [string, string][] => [
      [`kdvmatrah(${rate})`, money.format(sumBy(group, (line) => line.net))],
      [`hesaplanankdv(${rate})`, money.format(sumBy(group, (line) => line.vat))],
    ],
  );
  return {
    parabirimi: source.document.currency,
    malhizmettoplam: money.format(gross),
    ...Object.fromEntries(perRate),
    vergidahil: money.format(net + vat),
    odenecek: money.format(payable),
  };
}

function journeyOf({ document, details: { shipment } }: UblSource): Record<string, string> {
  return {
    sevktarihi: shipment?.date ?? document.date,
    sevkzamani: `${shipment?.time ?? ''}:00`,
    tasiyicivkn: shipment?.carrierTaxNumber ?? '',
    plaka: shipment?.plate ?? '',
  };
}

/** The JSON of GİB's QR code standard. */
export function qrTextOf(source: UblSource): string {
  const { company, party, date, number, type } = source.document;
  return JSON.stringify({
    vkntckn: company.taxNumber,
    avkntckn: party.taxNumber,
    senaryo: source.profile,
    tip: typeCodeOf(source),
    tarih: date,
    no: number,
    ettn: source.ettn,
    ...(type === 'delivery' ? journeyOf(source) : amountsOf(source)),
  });
}

export function qrOf(source: UblSource): QrDrawing {
  // Any mask reads; trying all eight would take most of the time of writing a month's files.
  const { size, data } = encode(qrTextOf(source), { ecc: 'M', border: 0, maskPattern: 2 });
  const rows = data.map((row, y) => {
    const runs = row.map(Number).join('').match(/0+|1+/g) ?? [];
    return `M0 ${y}.5${runs.map((run) => (run.startsWith('1') ? `h${run.length}` : `m${run.length} 0`)).join('')}`;
  });
  return { size, path: rows.join('') };
}
