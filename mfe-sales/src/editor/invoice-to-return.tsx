import { documentsApi, type Direction } from '@ta/contracts';
import { ButtonLink, List, Page } from '@ta/ui';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { addPathOf, backToList, lower, newTitleOf, SIDES } from '../kinds';
import { DATE, NUMBER, partyColumn, PAYABLE, STATUS } from '../lists/columns';

export function InvoiceToReturn({ direction }: { direction: Direction }): ReactNode {
  const kind = { type: 'return', direction } as const;
  const { party } = SIDES[direction];
  return (
    <Page
      title={newTitleOf(kind)}
      description="Ürünleri iade edilecek faturayı seçin."
      back={backToList(kind)}
      actions={
        direction === 'sale' && (
          <ButtonLink to={addPathOf(kind, { unlinked: 'true' })}>Faturasız iade al</ButtonLink>
        )
      }
    >
      <List
        route={documentsApi.listDocuments}
        exportable={false}
        label="Faturalar"
        fixed={{ query: { type: 'invoice', direction, status: 'issued' } }}
        columns={[DATE, NUMBER, partyColumn(party), STATUS, PAYABLE]}
        rowHref={({ id, progress }) => (progress === 'all' ? undefined : addPathOf(kind, { from: id }))}
        search={`Fatura no ya da ${lower(party)}`}
        dates
        empty={{
          icon: Undo2,
          title: 'İade edilebilecek fatura yok',
          description: 'İade, kesinleşmiş bir faturaya bağlanır.',
        }}
      />
    </Page>
  );
}
