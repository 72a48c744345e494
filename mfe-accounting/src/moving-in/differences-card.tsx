import type { ImportSpec, MovingIn, OpeningAccount } from '@ta/contracts';
import {
  Amount,
  Balance,
  Blank,
  Button,
  ButtonLink,
  ImportDialog,
  useCan,
  ExportableTable,
  isZero,
  Notice,
  type Column,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { accountHref, PartyLink } from '../links';
import { StepCard } from '../month-end/step-card';
import { adviceFor } from './advice';
import { WithdrawButton } from './withdraw-button';

export const differs = ({ difference }: OpeningAccount): boolean =>
  difference !== null && !isZero(difference);

const shown = (value: string | null): ReactNode =>
  value === null || isZero(value) ? <Blank /> : <Balance plain value={value} />;

const ACCOUNT: Column<OpeningAccount> = {
  header: 'Hesap',
  grow: true,
  cell: ({ code, name }) => `${code} ${name}`,
};
const BOOKED: Column<OpeningAccount> = {
  header: 'Defterde',
  numeric: true,
  cell: ({ booked }) => shown(booked),
};
const COMPARED: Column<OpeningAccount>[] = [
  ACCOUNT,
  { header: 'Mizanda', numeric: true, from: 'sm', cell: ({ stated }) => shown(stated) },
  BOOKED,
  { header: 'Fark', numeric: true, cell: ({ difference }) => shown(difference) },
];

interface DifferenceProps {
  account: OpeningAccount;
  isLocked: boolean;
  onImport: (spec: ImportSpec) => void;
}

function Difference({ account, isLocked, onImport }: DifferenceProps): ReactNode {
  const can = useCan();
  const { code, name, detail, difference } = account;
  if (!detail || !difference) return null;
  const advice = adviceFor(account, detail);
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-56">
        <h3 className="text-sm font-semibold">
          {code} {name}: <Amount value={difference.replace('-', '')} className="text-warn" /> fark
        </h3>
        <p className="mt-0.5 text-table text-muted">{advice.text}</p>
      </div>
      {'to' in advice && (
        <ButtonLink size="sm" to={advice.to}>
          {advice.action}
        </ButtonLink>
      )}
      {'spec' in advice && !isLocked && can(advice.spec.access) && (
        <Button size="sm" onClick={() => onImport(advice.spec)}>
          Dosya yükle
        </Button>
      )}
    </li>
  );
}

function Summary({ trialBalanceEntryId, accounts, isLocked }: MovingIn): ReactNode {
  if (!trialBalanceEntryId) {
    return (
      <Notice tone="info">
        Mizan aktarılmadığı için karşılaştırılacak bir şey yok. Aktardığınız varlıklarla borçların farkı 500
        Sermaye hesabında durur.
      </Notice>
    );
  }
  if (!accounts.some(differs)) return <Notice tone="good">Her hesap mizanla kuruşu kuruşuna tutuyor.</Notice>;
  return (
    <Notice tone="warn">
      Farklar giderilene kadar 500 Sermaye hesabında bekler.{' '}
      {isLocked
        ? 'Düzeltmek için devir ayını yeniden açın.'
        : 'Yanlış olan mizansa düzeltip yeniden aktarın.'}
    </Notice>
  );
}

export function DifferencesCard({ movingIn }: { movingIn: MovingIn }): ReactNode {
  const { accounts, overInvoiced, trialBalanceEntryId, isLocked } = movingIn;
  // Kept here, since a difference leaves the list as soon as its file is in.
  const [importing, setImporting] = useState<ImportSpec | null>(null);
  return (
    <StepCard
      step={3}
      state={accounts.some(differs) ? 'attention' : trialBalanceEntryId ? 'done' : 'waiting'}
      title="Açılış denetimi"
      description="Mizandaki her hesap, deftere geçen açılış bakiyesiyle yan yana"
      actions={
        trialBalanceEntryId &&
        !isLocked && (
          <WithdrawButton
            size="sm"
            kind="trial-balance"
            label="Mizanı geri al"
            question="Açılış mizanı geri alınsın mı?"
          />
        )
      }
    >
      {accounts.length === 0 ? (
        <p className="px-4 py-10 text-center text-sm text-muted">
          Bakiyeleri aktardıkça hesaplar burada listelenir. Sıra önemli değildir: hiçbir tutar iki kez
          sayılmaz.
        </p>
      ) : (
        <>
          <div className="flex flex-col gap-2 border-b p-3">
            <Summary {...movingIn} />
            {overInvoiced.length > 0 && (
              <Notice tone="warn">
                Bu carilerin açık faturaları bakiyelerini aşıyor. Aşan tutar ödenmiş sayıldı ve en eski
                faturadan düşüldü:
                <ul className="mt-1">
                  {overInvoiced.map(({ partyId, partyName, excess }, index) => (
                    <li key={index}>
                      <PartyLink id={partyId} name={partyName} />, <Amount value={excess} />
                    </li>
                  ))}
                </ul>
              </Notice>
            )}
          </div>
          <ul aria-label="Farklar" className="divide-y border-b empty:hidden">
            {accounts.filter(differs).map((account) => (
              <Difference key={account.code} account={account} isLocked={isLocked} onImport={setImporting} />
            ))}
          </ul>
          <ExportableTable
            label="Açılış bakiyeleri"
            columns={trialBalanceEntryId ? COMPARED : [ACCOUNT, BOOKED]}
            rows={accounts}
            rowKey={({ code }) => code}
            rowHref={({ code }) => accountHref(code)}
            rowClassName={(account) => (differs(account) ? 'bg-warn-soft' : undefined)}
          />
        </>
      )}
      {importing && <ImportDialog spec={importing} onClose={() => setImporting(null)} />}
    </StepCard>
  );
}
