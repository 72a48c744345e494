import { partiesImport, PartySaved, type ImportRow, type PartyInput, type PartyRole } from '@ta/contracts';
import { formatMoney, money } from '@ta/domain';
import {
  defineImporter,
  differences,
  newValues,
  nextInSequence,
  type Comparison,
  type Transaction,
  type Verdict,
} from '@ta/service-kit';
import { followParty, Opportunities } from '../opportunities/opportunity.model';
import { nameKeyOf } from '../parties/name-key';
import { Parties, PartyTotals, presentParty, type PartyRecord } from '../parties/party.model';
import {
  blankParty,
  changedParty,
  PARTY_CODES,
  partyCodeOf,
  riskyChanges,
  withKeys,
  type PartyFacts,
} from '../parties/save-party';
import { nameRoles } from './export-parties';
import { keptCode, ownTaxNumber, partyMatcher } from './match-party';

type Row = ImportRow<typeof partiesImport.fields>;

interface Change {
  before?: PartyRecord;
  /** Without a code yet, if it is new and its row brings none. */
  after: PartyRecord;
}

const COMPARED: Comparison<PartyRecord> = {
  name: ['Unvan', String],
  roles: ['Tür', nameRoles],
  taxNumber: ['Vergi no', String],
  taxOffice: ['Vergi dairesi', String],
  address: 'Adres',
  phone: ['Telefon', String],
  email: ['E-posta', String],
  iban: ['IBAN', String],
  paymentTermDays: ['Vade', (days) => `${days} gün`],
  creditLimit: ['Kredi limiti', (limit) => formatMoney(money.format(limit))],
  tags: 'Etiketler',
  note: 'Not',
};

/** The row's own roles replace the card's, while the file's role only adds to them. */
function rolesOf({ roles }: Row, held: PartyRole[], ofFile?: PartyRole): PartyRole[] {
  if (roles && roles !== 'both') return [roles];
  const added: PartyRole[] = roles ? ['customer', 'supplier'] : ofFile ? [ofFile] : [];
  const all = [...new Set([...held, ...added])];
  return all.length > 0 ? all : ['customer'];
}

function changesIn(row: Row, before: PartyFacts): Partial<PartyInput> {
  const { name, taxNumber, taxOffice, phone, email, iban, note, tags, street, district, city } = row;
  return {
    ...newValues(before, {
      name,
      taxNumber: taxNumber ?? row.nationalId,
      taxOffice,
      phone,
      email,
      iban,
      note,
      tags,
    }),
    address: newValues(before.address, { street, district, city }),
    paymentTermDays: row.paymentTermDays,
    creditLimit: row.creditLimit,
  };
}

/** What no second row may have. Rows with different codes may share a name, or a tax number under other names. */
function claimsOfNew(party: PartyRecord): Verdict<Change>['claims'] {
  const taxNumber = ownTaxNumber(party);
  const code = party.code || undefined;
  return {
    code,
    taxNumber: taxNumber && (code ? `${taxNumber} ${party.nameKey}` : taxNumber),
    name: taxNumber || code ? party._id : [party._id, party.nameKey],
  };
}

async function write(tx: Transaction, changes: Change[]): Promise<void> {
  const uncoded = changes.filter(({ after }) => !after.code).length;
  let number = await nextInSequence(tx, PARTY_CODES, uncoded);
  const records = changes.map(({ after }) =>
    after.code ? after : withKeys({ ...after, code: partyCodeOf(number++) }),
  );
  const stored = await tx.db(Parties).mapByIds(changes.flatMap(({ before }) => before?._id ?? []));
  await tx.db(Parties).saveAll(records);
  await PartyTotals.add(tx, records, [...stored.values()]);
  for (const record of records) tx.emit(PartySaved, presentParty(record));

  const updated = changes.flatMap(({ before, after }) =>
    before ? [[presentParty(before), presentParty(after)] as const] : [],
  );
  const open = await tx.db(Opportunities).find({ partyId: { $in: updated.map(([{ id }]) => id) } });
  const followed = new Set(open.map(({ partyId }) => partyId));
  for (const [before, after] of updated) {
    if (followed.has(after.id)) await followParty(tx, after);
    const risks = riskyChanges(before, after);
    const summary = [`${after.name} cari kartı dosyadan güncellendi`, ...risks].join('; ');
    if (risks.length > 0) tx.audit({ action: 'party.updated', recordId: after.id, summary });
  }
}

export const partiesImporter = defineImporter(partiesImport, (ctx, { role }) =>
  Promise.resolve({
    async plan(reader, rows) {
      const named = (row: Row): Row => ({ ...row, taxNumber: row.taxNumber ?? row.nationalId });
      const candidates = await reader.db(Parties).find({
        $or: [
          { code: { $in: rows.flatMap(({ code }) => code ?? []) } },
          { taxNumber: { $in: rows.flatMap((row) => ownTaxNumber(named(row)) ?? []) } },
          { nameKey: { $in: rows.map(({ name }) => nameKeyOf(name)) } },
        ],
      });
      const match = partyMatcher(candidates);
      const now = ctx.now();

      return (row): Verdict<Change> => {
        const before = match(named(row));
        const base = before ?? blankParty(keptCode(row) ?? '', now);
        const after = changedParty(base, { ...changesIn(row, base), roles: rolesOf(row, base.roles, role) });
        if (!before) {
          const detail = [nameRoles(after.roles), after.taxNumber, after.address.city]
            .filter(Boolean)
            .join(' · ');
          return {
            label: after.name,
            claims: claimsOfNew(after),
            outcome: 'created',
            change: { after },
            detail,
          };
        }
        const taxNumber = after.taxNumber === before.taxNumber ? undefined : ownTaxNumber(after);
        const about = { label: before.name, claims: { name: before._id, taxNumber } };
        const detail = differences(before, after, COMPARED);
        return detail
          ? { ...about, outcome: 'updated', change: { before, after }, detail }
          : { ...about, outcome: 'unchanged' };
      };
    },
    write,
  }),
);
