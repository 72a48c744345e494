import {
  activitiesApi,
  documentsApi,
  reportsApi,
  SALES_REPORT_DAYS,
  SHORT_COVER_DAYS,
  type DocumentRow,
} from '@ta/contracts';
import { formatDate, formatMoney, type BusinessDate } from '@ta/domain';
import { CalendarCheck, ClipboardList, FilePen, Hourglass, TrendingDown, Truck } from 'lucide-react';
import { formatCountOf } from '../figures';
import { inventoryReportPath, salesReportPath } from '../paths';
import { defineCheck, EXAMPLES, type Check, type Matter } from './check';

const SALES = '/modules/sales';

const examplesOf = (
  documents: DocumentRow[],
  dateOf: (document: DocumentRow) => string,
): Matter['examples'] =>
  documents.map((each) => ({
    name: each.party.name,
    note: formatDate(dateOf(each)),
    href: `/sales/${each.id}`,
  }));

const LATE_DELIVERIES = defineCheck({
  subject: 'Faturası geciken irsaliyeler',
  icon: Truck,
  route: documentsApi.listDocuments,
  args: {
    query: { type: 'delivery', direction: 'sale', lateToInvoice: 'true', sort: 'date', limit: EXAMPLES },
  },
  judge: ({ items, total }) =>
    total === 0
      ? null
      : {
          tone: 'bad',
          title: `${formatCountOf(total, 'irsaliyenin')} faturası gecikti`,
          action: 'Faturala',
          href: `${SALES}?tab=delivery&lateToInvoice=true`,
          examples: examplesOf(items, ({ date }) => date),
        },
});

const ordersDue = (today: BusinessDate): Check =>
  defineCheck({
    subject: 'Teslim günü gelen siparişler',
    icon: ClipboardList,
    route: documentsApi.listDocuments,
    args: { query: { type: 'order', direction: 'sale', open: 'true', sort: 'dueDate', limit: 200 } },
    judge({ items, next }) {
      const due = items.filter(({ dueDate }) => dueDate <= today);
      if (due.length === 0) return null;
      const atLeast = next && due.length === items.length ? 'En az ' : '';
      return {
        tone: 'warn',
        title: `${atLeast}${formatCountOf(due.length, 'siparişin')} teslim günü geldi`,
        action: 'Sevk et',
        href: `${SALES}?tab=order&open=true&sort=dueDate`,
        examples: examplesOf(due.slice(0, EXAMPLES), ({ dueDate }) => dueDate),
      };
    },
  });

const DRAFTS = defineCheck({
  subject: 'Taslak faturalar',
  icon: FilePen,
  route: documentsApi.listDocuments,
  args: { query: { type: 'invoice', direction: 'sale', status: 'draft', sort: 'date', limit: EXAMPLES } },
  judge: ({ items, total, totals }) =>
    total === 0
      ? null
      : {
          tone: 'info',
          title: `${formatCountOf(total, 'fatura')} taslakta bekliyor`,
          amount: totals.payable,
          action: 'Taslakları aç',
          href: `${SALES}?status=draft`,
          examples: examplesOf(items, ({ date }) => date),
        },
});

const SOLD_AT_LOSS = defineCheck({
  subject: 'Zararına satışlar',
  icon: TrendingDown,
  route: reportsApi.listSalesRows,
  args: { query: { by: 'product', atLoss: 'true', sort: 'profit', limit: EXAMPLES } },
  judge: ({ items, total, totals }) =>
    total === 0
      ? null
      : {
          tone: 'warn',
          title: `${formatCountOf(total, 'üründe')} maliyet satışı aştı (son ${SALES_REPORT_DAYS} gün)`,
          amount: totals.profit,
          action: 'Fiyatları incele',
          href: salesReportPath({ by: 'product', atLoss: 'true', sort: 'profit' }),
          examples: items.map(({ id, name, profit }) => ({
            name,
            note: formatMoney(profit),
            href: salesReportPath({ by: 'document', productId: id }),
          })),
        },
});

const RUNNING_OUT = defineCheck({
  subject: 'Tükenmek üzere olan ürünler',
  icon: Hourglass,
  route: reportsApi.listInventoryRows,
  args: { query: { pace: 'short', sort: 'coverDays', limit: EXAMPLES } },
  judge: ({ items, total }) =>
    total === 0
      ? null
      : {
          tone: 'warn',
          title: `${formatCountOf(total, 'ürünün')} stoğu ${SHORT_COVER_DAYS} gün yetmiyor`,
          action: 'Alımı planla',
          href: inventoryReportPath({ pace: 'short', sort: 'coverDays' }),
          examples: items.map(({ productId, name, coverDays }) => ({
            name,
            note: formatCountOf(coverDays ?? 0, 'gün'),
            href: `/products/${productId}`,
          })),
        },
});

const FOLLOW_UPS = '/modules/customers/follow-ups?due=true';

const DUE_FOLLOW_UPS = defineCheck({
  subject: 'Müşteri takipleri',
  icon: CalendarCheck,
  route: activitiesApi.listFollowUps,
  args: { query: { due: 'true', limit: EXAMPLES } },
  judge: ({ items, total }) =>
    total === 0
      ? null
      : {
          tone: 'info',
          title: `${formatCountOf(total, 'müşteri')} dönüş bekliyor`,
          action: 'Takipleri aç',
          href: FOLLOW_UPS,
          examples: items.map(({ name, followUpDate }) => ({
            name,
            note: followUpDate && formatDate(followUpDate),
            href: FOLLOW_UPS,
          })),
        },
});

export const tradeChecks = (today: BusinessDate): Check[] => [
  LATE_DELIVERIES,
  ordersDue(today),
  SOLD_AT_LOSS,
  RUNNING_OUT,
  DRAFTS,
  DUE_FOLLOW_UPS,
];
