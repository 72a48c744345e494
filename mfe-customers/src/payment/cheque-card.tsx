import { CHEQUE_KIND_NAMES, chequesApi, type ChequeKind, type PaymentDirection } from '@ta/contracts';
import { Card, DateField, TextField, TextLink, useCan } from '@ta/ui';
import type { ReactNode } from 'react';

export function ChequeCard({
  kind,
  direction,
}: {
  kind: ChequeKind;
  direction: PaymentDirection;
}): ReactNode {
  const noun = CHEQUE_KIND_NAMES[kind];
  const mayEndorse = useCan()(chequesApi.moveCheque) && direction === 'out';
  return (
    <Card
      title={`${noun} bilgileri`}
      description={
        direction === 'in'
          ? `${noun}, tahsil edilene kadar portföyünüzde görünür`
          : `Kendi ${kind === 'cheque' ? 'çekiniz' : 'senediniz'}; ödenene kadar borçlarınız arasında görünür`
      }
      actions={
        mayEndorse && <TextLink to="/modules/accounting/cheques?state=portfolio">Portföyden ciro et</TextLink>
      }
    >
      <div className="grid gap-4 sm:auto-cols-fr sm:grid-flow-col">
        <TextField name="cheque.number" label={`${noun} numarası`} />
        {kind === 'cheque' && <TextField name="cheque.bank" label="Banka" />}
        <DateField name="cheque.dueDate" label="Vade" />
      </div>
    </Card>
  );
}
