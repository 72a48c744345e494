import type { CounterPayment, EDocumentDetails, IssueOptions } from '@ta/contracts';

/** What the confirmation asks, as it is typed. */
export interface IssueChoices {
  /** Blank leaves the document on the party's account. */
  method: CounterPayment['method'] | '';
  /** Blank for the method's default account. */
  accountId: string;
  amount: string;
  /** What was payable when `amount` was chosen. */
  outOf: string;
  creditOverride: string;
  /** Asked for only once the server has said that it is missing. */
  eDocument?: EDocumentDetails;
}

export const NO_CHOICES: IssueChoices = {
  method: '',
  accountId: '',
  amount: '',
  outOf: '',
  creditOverride: '',
};

export function issueOptionsOf({
  method,
  accountId,
  amount,
  creditOverride,
  eDocument,
}: IssueChoices): IssueOptions {
  return { payment: method ? { method, accountId, amount } : null, creditOverride, eDocument };
}
