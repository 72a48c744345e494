import { STOCK_CLASS_ACCOUNTS, STOCK_CLASS_NAMES, StockClass, type ItemInput } from '@ta/contracts';
import { Card, FieldGrid, SelectField } from '@ta/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';

const CHOICES = StockClass.options.map((value) => ({
  value,
  label: `${STOCK_CLASS_NAMES[value]} (${STOCK_CLASS_ACCOUNTS[value]})`,
}));

export function StockClassCard({ hasMoved }: { hasMoved: boolean }): ReactNode {
  if (useWatch<ItemInput, 'kind'>({ name: 'kind' }) === 'service') return null;
  return (
    <Card title="Muhasebe" description="Yalnızca alıp satıyorsanız ticari mal olarak bırakın.">
      <FieldGrid>
        <SelectField
          name="stockClass"
          label="Stok sınıfı"
          choices={CHOICES}
          disabled={hasMoved}
          hint={hasMoved ? 'İlk stok hareketiyle kesinleşti' : 'İlk stok hareketinde kesinleşir'}
        />
      </FieldGrid>
    </Card>
  );
}
