import {
  MAY_MOVE_STOCK,
  ReversalInput,
  STOCK_DOCUMENT_NAMES,
  stockDocumentsApi,
  type StockDocument,
} from '@ta/contracts';
import { formatDate } from '@ta/domain';
import {
  Amount,
  Badge,
  Button,
  ButtonLink,
  Card,
  ExportableTable,
  Dialog,
  Facts,
  Form,
  Loaded,
  Notice,
  Page,
  TextField,
  TextLink,
  useApi,
  useApiForm,
  useApiQuery,
  useCan,
  useToast,
  type Column,
} from '@ta/ui';
import { ArrowLeftRight, Printer, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { LEDGER, pathOfProduct, STOCK_DOCUMENTS, WAREHOUSES } from '../paths';
import { PRODUCT_COLUMNS } from '../stock/product-columns';
import { Quantity, UnitCost } from '../stock/stock-figures';

const COLUMNS: Column<StockDocument['lines'][number], StockDocument>[] = [
  ...PRODUCT_COLUMNS,
  {
    header: 'Miktar',
    numeric: true,
    cell: ({ quantity, unit }) => <Quantity value={quantity} unit={unit} />,
  },
  {
    header: 'Birim maliyet',
    numeric: true,
    from: 'sm',
    cell: ({ unitCost }) => <UnitCost value={unitCost} />,
  },
  {
    header: 'Tutar',
    numeric: true,
    cell: ({ value }) => <Amount value={value} />,
    footer: ({ value }) => <Amount value={value} />,
  },
];

export function DocumentPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(stockDocumentsApi.getStockDocument, { params: { id } })}>
      {(document) => (
        <Page
          title={`${STOCK_DOCUMENT_NAMES[document.type]} ${document.number}`}
          badge={
            document.reversal ? (
              <Badge tone="bad">İptal edildi</Badge>
            ) : (
              <Badge tone="good">Stoğa işlendi</Badge>
            )
          }
          back={{ to: STOCK_DOCUMENTS, label: 'Stok fişleri' }}
          actions={<Actions document={document} />}
        >
          {document.reversal && (
            <Notice tone="warn">
              {formatDate(document.reversal.date)} tarihli ters kayıtla iptal edildi:{' '}
              {document.reversal.reason}
            </Notice>
          )}
          <div className="grid items-start gap-4 xl:grid-cols-[20rem_minmax(0,1fr)]">
            <Card>
              <Facts facts={factsOf(document)} />
            </Card>
            <Card flush>
              <ExportableTable
                label="Fiş satırları"
                columns={COLUMNS}
                rows={document.lines}
                rowHref={pathOfProduct}
                totals={document}
              />
            </Card>
          </div>
        </Page>
      )}
    </Loaded>
  );
}

function factsOf(document: StockDocument): [string, ReactNode][] {
  const { warehouseId, warehouseName, toWarehouseId, toWarehouseName } = document;
  const link = (id: string, name: string | null): ReactNode => (
    <TextLink to={`${WAREHOUSES}/${id}`}>{name}</TextLink>
  );
  const places: [string, ReactNode][] = toWarehouseId
    ? [
        ['Çıkış deposu', link(warehouseId, warehouseName)],
        ['Giriş deposu', link(toWarehouseId, toWarehouseName)],
      ]
    : [['Depo', link(warehouseId, warehouseName)]];
  return [
    ['Tarih', formatDate(document.date)],
    ...places,
    ['Açıklama', document.reason],
    ['Kaydeden', document.createdBy],
  ];
}

function Actions({ document }: { document: StockDocument }): ReactNode {
  const mayMove = useCan()(MAY_MOVE_STOCK);
  const [isReversing, setReversing] = useState(false);
  return (
    <>
      <Button icon={Printer} onClick={() => window.print()}>
        Yazdır
      </Button>
      {mayMove && (
        <ButtonLink icon={ArrowLeftRight} to={`${LEDGER}?sourceId=${document.id}`}>
          Hareketleri
        </ButtonLink>
      )}
      {mayMove && !document.reversal && (
        <Button variant="danger" icon={Undo2} onClick={() => setReversing(true)}>
          İptal et
        </Button>
      )}
      {isReversing && <ReverseDialog document={document} onClose={() => setReversing(false)} />}
    </>
  );
}

function ReverseDialog({
  document: { id, number },
  onClose,
}: {
  document: StockDocument;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const toast = useToast();
  const form = useApiForm({
    schema: ReversalInput,
    defaultValues: { reason: '' },
    warnOnLeave: false,
    save: (body, options) => api(stockDocumentsApi.reverseStockDocument, { params: { id }, body }, options),
    onSaved: () => {
      toast(`${number} iptal edildi`);
      onClose();
    },
  });
  return (
    <Dialog title={`${number} iptal edilsin mi?`} width="sm" onClose={onClose}>
      <Form form={form} enter="submit">
        <p className="text-sm text-muted">
          Stok ve muhasebe ters kayıtla eski haline döner; fiş kayıtlarda kalır.
        </p>
        <TextField name="reason" label="İptal nedeni" maxLength={300} autoFocus />
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Vazgeç</Button>
          <Button type="submit" variant="danger" busy={form.isSaving}>
            Fişi iptal et
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
