import { allOf } from '../kit/access';
import { ById, Done } from '../kit/fields';
import { FileBytes } from '../kit/files';
import { PaperMailInput } from '../kit/paper';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BALANCES } from './balances';
import { PeriodQuery } from './ledger';

export const statementPapersApi = defineApi('accounting', {
  getStatementPdf: {
    method: 'GET',
    path: '/parties/:id/statement/pdf',
    summary: "A party's statement as an A4 PDF",
    access: MAY_SEE_BALANCES,
    params: ById,
    query: PeriodQuery,
    reply: FileBytes,
  },
  mailStatement: {
    method: 'POST',
    path: '/parties/:id/statement/mail',
    summary: "Queues a mail with the statement's PDF",
    access: allOf('customers:view', 'customers:edit'),
    params: ById,
    query: PeriodQuery,
    body: PaperMailInput,
    reply: Done,
    status: 202,
  },
});
