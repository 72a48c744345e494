import {
  documentsApi,
  DocumentType,
  isEDocumentKind,
  type Direction,
  type DocumentKind,
} from '@ta/contracts';
import { ButtonLink, choicesOf, List, Page, Tabs, useCan, useUrlState, type ListFilter } from '@ta/ui';
import { FileCheck, FileText, Inbox, Receipt, Repeat, ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { INBOX_PATH, INBOX_TITLE } from '../e-inbox/words';
import { lower, nameOf, pathOfDocument, SIDES, TYPES } from '../kinds';
import { columnsOf } from './columns';
import { LateDeliveriesNotice } from './late-deliveries';
import { NewDocumentLink } from './new-document-link';

const TAB_ORDER = ['invoice', 'quote', 'order', 'delivery', 'return'] as const;

const statusFilter = (names: Record<string, string>): ListFilter => ({
  name: 'status',
  label: 'Durum',
  all: 'Tüm durumlar',
  asSelect: true,
  choices: choicesOf({ ...names, draft: 'Taslak', cancelled: 'İptal edilen' }),
});

const flagFilter = (name: string, label: string): ListFilter => ({
  name,
  label,
  all: 'Tümü',
  choices: [{ value: 'true', label }],
});

const FINAL = statusFilter({ issued: 'Kesinleşen' });
const WAITING = flagFilter('open', 'Bekleyenler');

const FILTERS: Record<DocumentType, ListFilter[]> = {
  quote: [
    WAITING,
    statusFilter({ issued: 'Yanıt bekleyen', accepted: 'Kabul edilen', rejected: 'Reddedilen' }),
  ],
  order: [WAITING, statusFilter({ issued: 'Kesinleşen', closed: 'Kapatılan' })],
  delivery: [flagFilter('open', 'Fatura bekleyenler'), FINAL],
  invoice: [FINAL],
  return: [FINAL],
};

const LATE = flagFilter('lateToInvoice', 'Gecikenler');

const PURPOSES: Record<DocumentType, Record<Direction, string>> = {
  quote: {
    sale: 'Verdiğiniz teklif kabul edilince yeniden yazmadan siparişe, irsaliyeye ya da faturaya dönüşür.',
    purchase: 'Aldığınız teklifleri kaydedin; seçtiğinizi yeniden yazmadan siparişe çevirin.',
  },
  order: {
    sale: 'Siparişi parça parça sevk edebilir, her satırın kalanını izleyebilirsiniz.',
    purchase: 'Verdiğiniz siparişin ne kadarının geldiğini satır satır izleyebilirsiniz.',
  },
  delivery: {
    sale: 'İrsaliyeyle mal stoktan çıkar; müşteri, faturası kesilince borçlanır.',
    purchase: 'Faturasından önce gelen malı irsaliyesiyle stoğa alın.',
  },
  invoice: {
    sale: 'Fatura kestiğinizde stok düşer, müşteri borçlanır ve muhasebe kaydı kendiliğinden oluşur.',
    purchase: 'Tedarikçinizin faturasını girdiğinizde ürünler stoğa, tutar da cari hesabına işlenir.',
  },
  return: {
    sale: 'İade aldığınız mal stoğa döner, müşterinin borcu azalır.',
    purchase: 'İade bir faturaya bağlanır; mal stoktan çıkar, tedarikçiye borcunuz azalır.',
  },
};

const TOTALS_LABELS: Partial<Record<string, string>> = {
  draft: 'Taslak toplamı',
  cancelled: 'İptal toplamı',
};

function DocumentList({ kind }: { kind: DocumentKind }): ReactNode {
  const { type, direction } = kind;
  const [{ status = '', lateToInvoice }] = useUrlState();
  return (
    <List
      route={documentsApi.listDocuments}
      label={TYPES[type].plural}
      fixed={{ query: { type, direction } }}
      columns={columnsOf(kind, TOTALS_LABELS[status] ?? 'Kesinleşen toplam')}
      rowHref={pathOfDocument}
      search={`${TYPES[type].noun} no ya da ${lower(SIDES[direction].party)}`}
      filters={lateToInvoice ? [LATE] : FILTERS[type]}
      dates
      empty={{
        icon: direction === 'sale' ? FileText : ShoppingCart,
        title: `Henüz ${lower(nameOf(kind))} yok`,
        description: PURPOSES[type][direction],
        action: <NewDocumentLink kind={kind} />,
      }}
    />
  );
}

function DocumentsPage({ direction }: { direction: Direction }): ReactNode {
  const [{ tab, lateToInvoice }] = useUrlState();
  const type = DocumentType.safeParse(tab).data ?? 'invoice';
  const offersExpense =
    useCan()(documentsApi.createDocument) && direction === 'purchase' && type === 'invoice';
  return (
    <Page
      title={SIDES[direction].listTitle}
      actions={
        <>
          {isEDocumentKind({ type, direction }) && (
            <ButtonLink icon={FileCheck} to="/sales/e-documents">
              e-Belgeler
            </ButtonLink>
          )}
          {type === 'invoice' && direction === 'sale' && (
            <ButtonLink icon={Repeat} to="/sales/recurring">
              Tekrarlayanlar
            </ButtonLink>
          )}
          {direction === 'purchase' && (
            <ButtonLink icon={Inbox} to={INBOX_PATH}>
              {INBOX_TITLE}
            </ButtonLink>
          )}
          {offersExpense && (
            <ButtonLink icon={Receipt} to="/modules/purchases/expenses/add">
              Gider faturası
            </ButtonLink>
          )}
          <NewDocumentLink kind={{ type, direction }} />
        </>
      }
    >
      {!lateToInvoice && <LateDeliveriesNotice direction={direction} />}
      <Tabs
        label="Belge türü"
        tabs={TAB_ORDER.map((id) => ({
          id,
          title: TYPES[id].plural,
          content: <DocumentList kind={{ type: id, direction }} />,
        }))}
      />
    </Page>
  );
}

export const SalesPage = (): ReactNode => <DocumentsPage direction="sale" />;
export const PurchasesPage = (): ReactNode => <DocumentsPage direction="purchase" />;
