import { randomUUID } from 'node:crypto';
import { searchWords, sortKey } from '@ta/domain';
import type { Shop } from '../support/shop';
import { collectionOf, insertAll, type Databases } from './pattern';

export const GIVEN_NAMES =
  `Ahmet Ali Arda Aslı Ayşe Banu Berk Burak Canan Cem Derya Ebru Elif Emre Esra Fatma Ferhat Gamze Gökhan
  Hakan Hasan Hülya İbrahim İpek Kemal Leyla Mehmet Merve Murat Nazlı Okan Özge Selin Serkan Şule Tolga Umut Volkan Yusuf
  Zeynep`.split(/\s+/);
export const SURNAMES =
  `Acar Aksoy Arslan Aydın Başaran Bulut Çakır Çelik Çetin Demir Doğan Duman Erdem Eroğlu Güler Gündüz
  Işıklı Kaplan Kara Kaya Keskin Kılıç Koç Korkmaz Kurt Özdemir Özkan Polat Sarı Sezer Şahin Şimşek Taş Tekin Turan Uçar Ünal
  Yavuz Yıldız Yılmaz Zengin`.split(/\s+/);
const TRADES = ['', 'Gıda Ltd. Şti.', 'İnşaat A.Ş.', 'Market', 'Tekstil Ltd. Şti.', 'Otomotiv', 'Eczanesi'];

const COPIES = ['sales.partyCopies', 'accounting.partyCopies', 'support.partyCopies'];
const AT_ONCE = 5000;

const nameOf = (number: number) =>
  [GIVEN_NAMES, SURNAMES, TRADES]
    .map((words) => words[number % words.length])
    .join(' ')
    .trim();

/** Repeats the first customer under other names, with the copies that other services keep, up to `count`. */
export async function growCustomers(databases: Databases, { owner, customers }: Shop, count: number) {
  const { companyId } = owner.me;
  const names = ['customers.parties', 'bi.reportParties', ...COPIES];
  const originals = await Promise.all(
    names.map((name) => collectionOf(databases, name).findOne({ _id: customers[0].id })),
  );
  const added = count - customers.length;
  const counter = await collectionOf(databases, 'customers.counters').findOneAndUpdate(
    { _id: `${companyId}:party-code` },
    { $inc: { value: added } as object },
  );

  for (let done = 0; done < added; done += AT_ONCE) {
    const parties = Array.from({ length: Math.min(AT_ONCE, added - done) }, (_, index) => {
      const number = (counter.value as number) + done + index + 1;
      return { id: randomUUID(), name: nameOf(number), code: `C${String(number).padStart(5, '0')}` };
    });
    const changes = {
      'customers.parties': ({ name, code }) => ({
        ...{ name, code, sortName: sortKey(name) },
        nameKey: searchWords(name).join(' '),
        words: searchWords(name, code),
      }),
      'bi.reportParties': ({ name }) => ({ name }),
    };
    for (const [index, name] of names.entries()) {
      const original = originals[index];
      const change = changes[name] ?? ((party) => ({ data: { ...(original.data as object), ...party } }));
      await insertAll(
        databases,
        name,
        parties.map((party) => ({ ...original, ...change(party), _id: party.id })),
      );
    }
  }
  await collectionOf(databases, 'customers.partyTotals').updateOne(
    { companyId, roleKey: 'customer' },
    { $inc: { count: added } as object },
  );
}
