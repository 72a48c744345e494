import { createHash } from 'node:crypto';
import {
  fileNameOf,
  letterheadApi,
  paperMailApi,
  type Company,
  type Done,
  type FileBytes,
  type Paper,
  type PaperMailInput,
  type TaxIdentity,
} from '@ta/contracts';
import { formatIban } from '@ta/domain';
import type { Context } from '../context';
import { newId } from '../data/ids';
import { sendFile } from '../files/send-file';
import type { Exchange } from '../http/handles';
import { renderPdf } from './render-pdf';

/** Writes a paper for the company as it is now. */
export type PaperWriter = (company: Company) => Paper;

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

export function addresseeOf({ name, taxNumber, taxOffice, address }: TaxIdentity): Paper['issuer'] {
  const place = [address.district, address.city].filter(Boolean).join(' / ');
  const tax = [
    taxOffice && `Vergi dairesi: ${taxOffice}`,
    taxNumber && `${taxNumber.length === 11 ? 'TCKN' : 'VKN'}: ${taxNumber}`,
  ];
  return {
    name: oneLine(name),
    lines: [address.street ?? '', place, tax.filter(Boolean).join(' · ')].filter(Boolean).map(oneLine),
  };
}

/** Where to pay, as one note; none when the company has given no account. */
export function bankNotesOf({ bankAccounts }: Company): string[] {
  const lines = bankAccounts.map(({ bankName, iban }) => `${oneLine(bankName)} · IBAN ${formatIban(iban)}`);
  return lines.length > 0 ? [lines.join('\n')] : [];
}

export function stampOf(company: Company, state: string | null = null): string | null {
  return [state, company.isSample && 'ÖRNEK VERİ'].filter(Boolean).join(' · ') || null;
}

async function print(
  ctx: Context,
  write: PaperWriter,
): Promise<{ company: Company; paper: Paper; pdf: Buffer }> {
  const { company, logo } = await ctx.call(letterheadApi.getLetterhead, {});
  const paper = write(company);
  return { company, paper, pdf: await renderPdf(paper, logo ? Buffer.from(logo, 'base64') : null) };
}

export async function sendPdf(ctx: Context, exchange: Exchange, write: PaperWriter): Promise<FileBytes> {
  const { paper, pdf } = await print(ctx, write);
  return sendFile(exchange, fileNameOf(paper), pdf, 'application/pdf');
}

/** Hands the PDF to the mail service, then notes it in the history of `recordId`. */
export async function mailPdf(
  ctx: Context,
  recordId: string,
  mail: PaperMailInput,
  write: PaperWriter,
): Promise<Done> {
  const { company, paper, pdf } = await print(ctx, write);
  const subject = `${paper.title} ${paper.reference}`;
  // The same key gives the same mail, so a repeat after a lost reply sends nothing twice.
  const id = createHash('sha256')
    .update(ctx.origin.idempotency?.fingerprint ?? newId())
    .digest('hex')
    .slice(0, 32);
  await ctx.call(paperMailApi.queuePaper, {
    params: { id },
    body: {
      ...mail,
      companyName: company.name,
      isSample: company.isSample,
      subject,
      facts: [...paper.facts, ...paper.totals.slice(-1)],
      file: { name: fileNameOf(paper), base64: pdf.toString('base64') },
    },
  });
  return ctx.command((tx) => {
    tx.audit({
      action: 'paper.mailed',
      recordId,
      summary: `${subject}, ${mail.to} adresine gönderilmek üzere sıraya alındı`,
    });
    return Promise.resolve({ ok: true });
  });
}
