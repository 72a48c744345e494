import {
  canCarryFreight,
  isFreight,
  MAX_DOCUMENT_LINES,
  postedOn,
  type DocumentContent,
  type DocumentLine,
  type FreightBasis,
  type FreightSpread,
  type LineRef,
} from '@ta/contracts';
import { formatDate, money, share, sumBy, type BusinessDate, type Money } from '@ta/domain';
import { invalidField } from '@ta/service-kit';
import { baseQuantityOf, keyOf, type Lineage } from '../chain/lineage';
import { nameOf, type DocumentFacts } from '../documents/document.model';
import { deliveryOf } from '../issuing/effects';

type Head = DocumentContent & { date: BusinessDate };

interface Carried {
  line: DocumentLine;
  receivedOn: LineRef;
}

const netOf = (line: DocumentLine): Money => money.parse(line.inLira.net);
const refuse = (message: string): Error => invalidField('freightFor', message);

/** Shares an invoice's freight lines over its own goods and those of the purchases that it names. */
export function spreadFreight(
  id: string,
  head: Head,
  lines: readonly DocumentLine[],
  lineage: Lineage,
): FreightSpread | null {
  const ids = [...new Set(head.freightFor)];
  if (!lines.some(isFreight)) {
    if (ids.length > 0) throw refuse('Belgede dağıtılacak nakliye satırı yok');
    return null;
  }
  const purchases = ids.map((purchaseId) => getPurchase(purchaseId, head, lineage));
  const carried = [{ _id: id, lines }, ...purchases].flatMap((document) => carriedBy(document, ids, lineage));
  if (carried.length === 0) throw refuse('Nakliyenin dağıtılacağı alış faturasını ya da irsaliyesini seçin');
  if (carried.length > MAX_DOCUMENT_LINES) throw refuse('Nakliye en fazla 1.000 satıra dağıtılabilir');

  const basis = head.freightBasis ?? 'value';
  return {
    basis,
    documents: purchases.map(({ _id, number, party }) => ({
      id: _id,
      number: number ?? '',
      partyName: party.name,
    })),
    shares: sharesOf(sumBy(lines.filter(isFreight), netOf), carried, basis),
  };
}

function getPurchase(id: string, head: Head, lineage: Lineage): DocumentFacts {
  const purchase = lineage.find(id);
  if (!purchase) throw refuse('Nakliyenin dağıtılacağı belge bulunamadı');
  const name = nameOf(purchase);
  if (!canCarryFreight(purchase)) {
    throw refuse(`${name} nakliye payı alamaz; yürürlükteki bir alış faturası ya da irsaliyesi seçin`);
  }
  if (!purchase.lines.some(({ kind }) => kind === 'goods')) throw refuse(`${name} üzerinde stoklu ürün yok`);
  if (postedOn(purchase) > postedOn(head)) {
    const message = `${name} ${formatDate(postedOn(purchase))} tarihli; nakliyesinin kayıt tarihi bundan önce olamaz`;
    throw invalidField('postingDate', message);
  }
  return purchase;
}

function carriedBy(
  { _id, lines }: { _id: string; lines: readonly DocumentLine[] },
  namedIds: readonly string[],
  lineage: Lineage,
): Carried[] {
  return lines.flatMap((line, index) => {
    if (line.kind !== 'goods') return [];
    const receipt = deliveryOf(line, lineage);
    if (receipt && namedIds.includes(receipt.documentId)) {
      throw refuse(
        `${nameOf(lineage.get(receipt.documentId))} ile faturası aynı ürünleri içeriyor; birini çıkarın`,
      );
    }
    return { line, receivedOn: receipt ?? { documentId: _id, line: index } };
  });
}

/** Goods that were all free of charge have no value to go by, so they go by quantity. */
function sharesOf(freight: Money, carried: readonly Carried[], basis: FreightBasis): FreightSpread['shares'] {
  const weigh = basis === 'value' && carried.some(({ line }) => netOf(line) > 0n) ? netOf : baseQuantityOf;
  const receipts = [...Map.groupBy(carried, ({ receivedOn }) => keyOf(receivedOn)).values()];
  const amounts = share(
    freight,
    receipts.map((parts) => sumBy(parts, ({ line }) => weigh(line))),
  );
  return receipts.flatMap(([first], index) => {
    const amount = amounts[index];
    return first && amount
      ? { receivedOn: first.receivedOn, name: first.line.name, amount: money.format(amount) }
      : [];
  });
}
