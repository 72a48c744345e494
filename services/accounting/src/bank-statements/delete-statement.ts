import type { Done } from '@ta/contracts';
import { conflict, type Transaction } from '@ta/service-kit';
import { BankLines, BankStatements } from './bank-line.model';

/** For a file that went into the wrong account, or with the wrong columns. The books are not touched. */
export async function deleteStatement(tx: Transaction, id: string): Promise<Done> {
  const { fileName } = await tx.db(BankStatements).get(id, 'Ekstre');
  const matched = await tx.db(BankLines).count({ statementId: id, state: 'matched' });
  if (matched > 0)
    throw conflict(
      'bank-statement/in-use',
      `Bu ekstrenin ${matched} satırı eşleştirilmiş; önce eşleştirmeleri geri alın`,
    );
  await tx.db(BankLines).delete({ statementId: id });
  await tx.db(BankStatements).delete({ _id: id });
  tx.audit({ action: 'bank-statement.deleted', recordId: id, summary: `Ekstre silindi: ${fileName}` });
  return { ok: true };
}
