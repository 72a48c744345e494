import * as z from 'zod';
import { allOf } from '../kit/access';
import {
  ById,
  DateInput,
  Decimal,
  Done,
  MoneyInput,
  optional,
  PositiveMoneyInput,
  text,
  VersionInput,
} from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BOOKS } from './ledger';

export const MAX_ASSETS = 5000;
export const MAX_ASSET_YEARS = 50;

/** The accounts whose assets wear out, each with the life that the form suggests. */
export const ASSET_ACCOUNTS = {
  '255': { name: 'Demirbaşlar', years: 5 },
  '254': { name: 'Taşıtlar', years: 5 },
  '253': { name: 'Tesis, Makine ve Cihazlar', years: 10 },
  '252': { name: 'Binalar', years: 50 },
  '251': { name: 'Yeraltı ve Yerüstü Düzenleri', years: 15 },
  '256': { name: 'Diğer Maddi Duran Varlıklar', years: 5 },
  '260': { name: 'Haklar', years: 3 },
  '264': { name: 'Özel Maliyetler', years: 5 },
} as const;
export type AssetAccount = keyof typeof ASSET_ACCOUNTS;
const AssetAccount = z.enum(Object.keys(ASSET_ACCOUNTS) as AssetAccount[], 'Bir duran varlık hesabı seçin');

export const DEPRECIATION_ACCOUNTS = {
  '770': 'Genel Yönetim Giderleri',
  '760': 'Pazarlama, Satış ve Dağıtım Giderleri',
  '750': 'Araştırma ve Geliştirme Giderleri',
  '740': 'Hizmet Üretim Maliyeti',
  '730': 'Genel Üretim Giderleri',
} as const;
export type DepreciationAccount = keyof typeof DEPRECIATION_ACCOUNTS;
const DepreciationAccount = z.enum(
  Object.keys(DEPRECIATION_ACCOUNTS) as DepreciationAccount[],
  'Bir gider hesabı seçin',
);

/** How much the year of purchase takes: a whole year's share, or only that of its months (kıst, for passenger cars). */
export const FIRST_YEAR_NAMES = { whole: 'Tam yıl', 'by-months': 'Kıst (binek otomobil)' } as const;
export type FirstYear = keyof typeof FIRST_YEAR_NAMES;
const FirstYear = z.enum(['whole', 'by-months']);

export const ASSET_STATE_NAMES = {
  active: 'Kullanımda',
  depreciated: 'İtfa edildi',
  disposed: 'Elden çıkarıldı',
} as const;
export type AssetState = keyof typeof ASSET_STATE_NAMES;
const AssetState = z.enum(['active', 'depreciated', 'disposed']);

const YEARS_RANGE = `Faydalı ömür 1 ile ${MAX_ASSET_YEARS} yıl arasında olmalıdır`;

export const AssetInput = z.strictObject({
  name: text(200, 'Sabit kıymetin adı gereklidir'),
  account: AssetAccount,
  acquiredOn: DateInput,
  /** Without KDV. */
  cost: PositiveMoneyInput,
  years: z.int(YEARS_RANGE).min(1, YEARS_RANGE).max(MAX_ASSET_YEARS, YEARS_RANGE),
  firstYear: FirstYear.default('whole'),
  expenseAccount: DepreciationAccount.default('770'),
  /** What earlier books had already written off, and an opening entry has brought over. */
  broughtForward: optional(MoneyInput),
  note: optional(text(1000)),
  version: VersionInput,
});
export type AssetInput = z.infer<typeof AssetInput>;

export const DisposalInput = z.strictObject({
  date: DateInput,
  /** What it was sold for, without KDV, on a sales invoice of its own. None if it was scrapped. */
  proceeds: optional(MoneyInput),
});
export type DisposalInput = z.infer<typeof DisposalInput>;

const AssetFigures = z.object({ cost: Decimal, accumulated: Decimal, bookValue: Decimal });

export const Asset = AssetFigures.extend({
  id: z.string(),
  number: z.string(),
  name: z.string(),
  account: AssetAccount,
  acquiredOn: z.string(),
  years: z.int(),
  firstYear: FirstYear,
  expenseAccount: DepreciationAccount,
  broughtForward: Decimal,
  note: z.string().nullable(),
  state: AssetState,
  /** `result` is the gain, or negative the loss. */
  disposal: z.object({ date: z.string(), proceeds: Decimal, result: Decimal }).nullable(),
  version: z.int(),
}).meta({ id: 'Asset' });
export type Asset = z.infer<typeof Asset>;

export const AssetDetail = Asset.extend({
  schedule: z.array(z.object({ year: z.int(), amount: Decimal, accumulated: Decimal, bookValue: Decimal })),
  /** What has been posted, oldest first. With any, only the name and the note can change. */
  charges: z.array(z.object({ date: z.string(), amount: Decimal })),
}).meta({ id: 'AssetDetail' });
export type AssetDetail = z.infer<typeof AssetDetail>;

const changeOfAsset = { access: allOf('accounting:edit'), params: ById, reply: AssetDetail } as const;

export const assetsApi = defineApi('accounting', {
  listAssets: {
    method: 'GET',
    path: '/assets',
    summary: 'The fixed asset register; its totals leave out what was disposed of',
    access: MAY_SEE_BOOKS,
    query: listQuery(['number', 'acquiredOn', 'cost'], 'number').extend({ state: AssetState.optional() }),
    reply: pageOf(Asset).extend({ totals: AssetFigures }),
  },
  createAsset: {
    method: 'POST',
    path: '/assets',
    summary: 'Adds an asset to the register. Its purchase is booked by its invoice, not by this',
    access: allOf('accounting:create'),
    body: AssetInput,
    reply: AssetDetail,
    status: 201,
  },
  getAsset: {
    method: 'GET',
    path: '/assets/:id',
    summary: 'One asset, with its depreciation schedule and what has been posted',
    access: MAY_SEE_BOOKS,
    params: ById,
    reply: AssetDetail,
  },
  replaceAsset: {
    ...changeOfAsset,
    method: 'PUT',
    path: '/assets/:id',
    summary: 'Changes an asset; once it has postings, only its name and note',
    body: AssetInput,
  },
  deleteAsset: {
    ...changeOfAsset,
    method: 'DELETE',
    path: '/assets/:id',
    summary: 'Removes an asset that has no postings',
    reply: Done,
  },
  disposeOfAsset: {
    ...changeOfAsset,
    method: 'POST',
    path: '/assets/:id/dispose',
    summary: 'Takes a sold or scrapped asset off the books, with its gain or loss',
    body: DisposalInput,
  },
  reinstateAsset: {
    ...changeOfAsset,
    method: 'POST',
    path: '/assets/:id/reinstate',
    summary: 'Reverses a disposal whose month is still open',
  },
});
