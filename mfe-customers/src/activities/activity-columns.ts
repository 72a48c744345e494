import { ACTIVITY_KIND_NAMES, type CrmActivity } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import type { Column } from '@ta/ui';

/** For the export: the screen draws activities as a feed. */
export const ACTIVITY_COLUMNS: Column<CrmActivity, unknown>[] = [
  { header: 'Tarih', cell: ({ date }) => formatDate(date) },
  { header: 'Tür', cell: ({ kind }) => ACTIVITY_KIND_NAMES[kind] },
  { header: 'Kiminle', cell: ({ name }) => name },
  { header: 'Fırsat', cell: ({ opportunity }) => opportunity?.title },
  { header: 'Not', cell: ({ text }) => text },
  { header: 'Takip tarihi', cell: ({ followUpDate }) => followUpDate && formatDate(followUpDate) },
  { header: 'Takip', cell: ({ followUpDate, done }) => followUpDate && (done ? 'Yapıldı' : 'Bekliyor') },
  { header: 'Yazan', cell: ({ author }) => author },
];
