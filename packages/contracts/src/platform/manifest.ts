import * as z from 'zod';
import '../kit/messages';
import { Requirement } from '../kit/access';

/** Rises when the host changes in a way that older remotes cannot work with. */
export const HOST_CONTRACT = 1;

export const MENU_SECTIONS = ['home', 'trade', 'stock', 'finance', 'team', 'insight', 'company'] as const;
export type MenuSection = (typeof MENU_SECTIONS)[number];

export const SLOTS = ['dashboard.figure', 'dashboard.lead', 'dashboard.panel', 'party.tab'] as const;
export type SlotName = (typeof SLOTS)[number];

const Path = z.string().startsWith('/');

const ModuleRoute = z.strictObject({
  path: Path,
  /** The page's name in the browser tab, the menu and the palette. */
  title: z.string(),
  requires: Requirement,
  icon: z.string().optional(),
  /** `label` stands in for the title where the entry leads to several pages. */
  menu: z
    .strictObject({ section: z.enum(MENU_SECTIONS), order: z.int(), label: z.string().optional() })
    .optional(),
  /** Lists the route in the palette, as a page to open or as something to create. */
  palette: z.enum(['page', 'action']).optional(),
  /** Offers the route as a button on the dashboard; the lowest numbers get the few places. */
  shortcut: z.int().optional(),
  /** Other words that should find it in the palette. */
  keywords: z.string().optional(),
  /** The remote draws the whole window, with a `frame` of its own instead of the workspace's. */
  frameless: z.boolean().optional(),
  /** The menu entry that stays highlighted while this route is open. */
  under: Path.optional(),
});
export type ModuleRoute = z.infer<typeof ModuleRoute>;

/** A palette entry for a place within a page: a tab, a prefilled form, or a dialog that `useLinkedDialog` opens. */
const ModuleLink = z.strictObject({
  href: Path,
  title: z.string(),
  palette: z.enum(['page', 'action']),
  /** What it needs beyond its page's own requirement. */
  requires: Requirement.optional(),
  keywords: z.string().optional(),
});
export type ModuleLink = z.infer<typeof ModuleLink>;

/** Lets the palette search a list route. `title`, `hint` and `href` take `{field}` from each item. */
const ModuleSearch = z.strictObject({
  label: z.string(),
  icon: z.string(),
  requires: Requirement,
  url: Path,
  title: z.string(),
  hint: z.string(),
  href: Path,
  /** Lower numbers are listed first. */
  order: z.int().default(50),
  /** Asked only when the query holds a digit, so that a name does not bring up every voucher that mentions it. */
  byNumber: z.boolean().optional(),
});
export type ModuleSearch = z.infer<typeof ModuleSearch>;

/** Feeds the shell's bell from a route whose reply is a `NotificationFeed`. */
const NotificationSource = z.strictObject({
  label: z.string(),
  icon: z.string(),
  requires: Requirement,
  url: z.string().startsWith('/api/'),
  /** The page that lists them all. */
  href: Path.optional(),
});
export type NotificationSource = z.infer<typeof NotificationSource>;

const Contribution = z.strictObject({
  id: z.string(),
  slot: z.enum(SLOTS),
  title: z.string(),
  requires: Requirement,
  order: z.int(),
  /** On the dashboard: gives way to the first steps while the company has no party or product. */
  needsTrade: z.boolean().optional(),
});
export type Contribution = z.infer<typeof Contribution>;

/** All that the shell knows about a remote before it loads any of its code. */
export const ModuleManifest = z.strictObject({
  name: z.string().regex(/^[a-z]+$/),
  title: z.string(),
  hostContract: z.int(),
  routes: z.array(ModuleRoute),
  links: z.array(ModuleLink).default([]),
  searches: z.array(ModuleSearch).default([]),
  notifications: z.array(NotificationSource).default([]),
  contributions: z.array(Contribution).default([]),
});
export type ModuleManifest = z.infer<typeof ModuleManifest>;
