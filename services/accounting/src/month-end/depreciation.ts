import { endOfMonth, formatMonth } from '@ta/domain';
import { chargeDue, chargeLines } from '../assets/asset-entries';
import { Assets, nextAssetOf } from '../assets/asset.model';
import { netByAccount } from '../ledger/draft-lines';
import { postEntry } from '../ledger/post-entry';
import { monthEndSource, type Proposer } from './proposer';

export const proposeDepreciation: Proposer = async (reader, month) => {
  const date = endOfMonth(`${month}-01`);
  const assets = await reader.db(Assets).find({ state: 'active', acquiredOn: { $lte: date } });
  const due = assets
    .map((asset) => ({ asset, amount: chargeDue(asset, month) }))
    .filter(({ amount }) => amount > 0n);
  const lines = netByAccount(due.flatMap(({ asset, amount }) => chargeLines(asset, amount)));

  return {
    lines,
    outcome: due.length > 0 ? `${due.length} sabit kıymet için` : null,
    async post(tx) {
      await tx.db(Assets).updateEach(
        due.map(({ asset, amount }) => {
          const next = nextAssetOf({ ...asset, charges: [...asset.charges, { date, amount }] });
          const { charges, accumulated, state, version } = next;
          return { filter: { _id: asset._id }, update: { $set: { charges, accumulated, state, version } } };
        }),
      );
      const description = `${formatMonth(month)} amortismanı`;
      const source = monthEndSource(month);
      await postEntry(tx, { kind: 'depreciation', date, description, source, partyId: null, lines });
    },
  };
};
