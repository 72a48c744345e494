import type { BankBalanceCheck, MoneyAccount } from '@ta/contracts';
import { formatDate, formatMoneyIn, money } from '@ta/domain';
import { Amount, Figure, FigureRow, isZero, Notice } from '@ta/ui';
import { BookOpen, Landmark, ListChecks, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { moneyAccountHref } from '../treasury/paths';

export function BalanceCheck({
  account,
  check,
}: {
  account: MoneyAccount;
  check: BankBalanceCheck | null;
}): ReactNode {
  if (!check)
    return (
      <Notice tone="info">
        Yüklenen ekstrelerde bakiye sütunu olmadığı için kapanış bakiyesi defterle karşılaştırılamıyor.
      </Notice>
    );
  const { id, currency, unmatched } = account;
  const difference = money.format(money.parse(check.bank) - money.parse(check.books));
  const causes: [label: string, amount: string][] = [
    ['eşleşmeyi bekleyen satırlar', check.unmatched],
    ['yok sayılan satırlar', check.ignored],
    ['defterde olup eşleşmemiş kayıtlar', money.format(-money.parse(check.notAtBank))],
    ['başka güne kaydedilenler', check.timing],
  ];
  const explained = causes
    .filter(([, amount]) => !isZero(amount))
    .map(([label, amount]) => `${label} ${formatMoneyIn(currency, amount)}`);
  const day = `${formatDate(check.date)} gün sonu`;
  return (
    <>
      <FigureRow>
        <Figure
          label="Bankadaki bakiye"
          icon={Landmark}
          hint={day}
          value={<Amount currency={currency} value={check.bank} />}
        />
        <Figure
          label="Defterdeki bakiye"
          icon={BookOpen}
          hint={day}
          to={`${moneyAccountHref(id)}?to=${check.date}`}
          value={<Amount currency={currency} value={check.books} />}
        />
        <Figure
          label="Fark"
          icon={Scale}
          hint={isZero(difference) ? 'Banka ile defter tutuyor' : 'Banka eksi defter'}
          value={
            <Amount
              currency={currency}
              value={difference}
              className={isZero(difference) ? 'text-good' : 'text-warn'}
            />
          }
        />
        <Figure label="Bekleyen hareket" icon={ListChecks} value={unmatched.toLocaleString('tr-TR')} />
      </FigureRow>
      {!isZero(difference) && explained.length > 0 && (
        <p className="-mt-1 text-table text-muted">Farkın nedenleri: {explained.join('; ')}.</p>
      )}
      {!isZero(check.unexplained) && (
        <Notice tone="warn">
          {formatMoneyIn(currency, check.unexplained)} fark ekstredeki hareketlerden kaynaklanmıyor. Hesabın
          açılış bakiyesini, ilk ekstreden önceki kayıtları ve arada yüklenmemiş bir dönem olup olmadığını
          kontrol edin.
        </Notice>
      )}
    </>
  );
}
