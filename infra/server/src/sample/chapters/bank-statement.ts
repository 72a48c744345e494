import {
  bankStatementImport,
  bankStatementsApi,
  moneyAccountsApi,
  openItemsApi,
  partiesApi,
} from '@ta/contracts';
import { addDays, formatDate, formatNumber, money, type Money } from '@ta/domain';
import type { Chapter } from '../sample';

type Row = [daysAgo: number, description: string, amount: Money];

/** The first three are in the books already. The visitor matches all but the first. */
const ROWS: Row[] = [
  [45, 'ATM PARA ÇEKME', -12_000_00n],
  [16, 'DÖVİZ ALIŞ 1.000,00 USD KUR 42,52', -42_520_00n],
  [7, 'ÜYE İŞYERİ POS TAHSİLATI', 2_437_50n],
  [5, 'GELEN FAST ZÜMRÜDÜANKA SÜPERMARKET CARİ HESABA', 15_000_00n],
  [4, 'GİDEN EFT SİHİRLİ KÖPÜK KİMYA', -20_000_00n],
  [4, 'EFT ÜCRETİ VE BSMV', -39_90n],
  [2, 'OTOMATİK ÖDEME İNTERNET ABONELİĞİ', -1_140_00n],
];
const OPENING = 150_000_00n;

const show = (amount: Money): string => formatNumber(money.format(amount), 2);

/** As a bank gives it: titles above the table, and the newest first. */
function statementOf(rows: Row[], today: string): string {
  let balance = OPENING;
  const lines = rows.map(([daysAgo, description, amount], index) =>
    [
      formatDate(addDays(today, -daysAgo)),
      480_211 + index * 37,
      description,
      show(amount),
      show((balance += amount)),
    ].join(';'),
  );
  return [
    'Örnek Bankası hesap hareketleri',
    '',
    'Tarih;Dekont No;Açıklama;Tutar;Bakiye',
    ...lines.reverse(),
  ].join('\r\n');
}

/** A statement of the treasury chapter's bank account. */
export const bankStatement: Chapter = {
  name: 'bank-statement',
  async write(sample) {
    const { items: accounts } = await sample.send(moneyAccountsApi.listMoneyAccountChoices, {});
    const id =
      accounts.find(({ kind, currency, isDefault }) => kind === 'bank' && currency === 'TRY' && !isDefault)
        ?.id ?? '';
    const partyId = (await sample.idsBy(partiesApi.listParties, 'name'))('Kafdağı Marketleri (örnek)');
    const { items } = await sample.send(openItemsApi.listOpenItems, { params: { id: partyId } });
    const paid = items
      .slice(0, 1)
      .map(({ source, open }): Row => [
        0,
        `GELEN EFT KAFDAĞI MARKETLERİ FT ${source.number}`,
        money.parse(open),
      ]);

    const file = {
      name: 'hesap-hareketleri.csv',
      bytes: new TextEncoder().encode(statementOf([...ROWS, ...paid], sample.today)),
    };
    const body = { accountId: id, file: [file] };
    await sample.send(bankStatementImport.routes.run, { query: { commit: 'true' }, body });
    const query = { to: addDays(sample.today, -45) };
    const lines = await sample.send(bankStatementsApi.listBankLines, { params: { id }, query });
    for (const line of lines.items) {
      if (line.suggestion)
        await sample.send(bankStatementsApi.matchBankLine, {
          params: { id: line.id },
          body: line.suggestion.decision,
        });
    }
  },
};
