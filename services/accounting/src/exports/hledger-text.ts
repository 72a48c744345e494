import { money, type BusinessDate, type Money } from '@ta/domain';

export interface Posting {
  /** From the main account down. */
  path: string[];
  amount: Money;
}

export interface HledgerEntry {
  date: BusinessDate;
  number: string;
  description: string;
  postings: Posting[];
}

/** A semicolon starts a comment, a colon a sub-account, and two spaces the amount; users' text may do none of that. */
const plain = (text: string): string => text.replace(/[\s\p{Cc};:|]+/gu, ' ').trim();

export function hledgerText(heading: string, entries: HledgerEntry[]): string {
  const blocks = entries.map(({ date, number, description, postings }) =>
    [
      `${date} (${number}) ${plain(description)}`,
      ...postings.map(({ path, amount }) => `    ${path.map(plain).join(':')}  ${money.format(amount)} TRY`),
    ].join('\n'),
  );
  return `${[`; ${plain(heading)}\ncommodity 1000.00 TRY`, ...blocks].join('\n\n')}\n`;
}
