import {
  MAY_CREATE_INVOICES,
  MAY_EDIT_DRAFTS,
  meets,
  type DocumentAction,
  type DocumentStatus,
  type Grants,
} from '@ta/contracts';
import { conflict } from '@ta/service-kit';
import { nameOf, STANDING, type DocumentFacts } from './document.model';

/** The documents that were made from one and still stand. */
type Followers = readonly DocumentFacts[];

interface Move {
  from: readonly DocumentStatus[];
  /** Ends the sentence that refuses it. */
  cannot: string;
  /** Says why not, where the status alone does not settle it. */
  guard?(document: DocumentFacts, followers: Followers): string | undefined;
}

const MAX_NAMED_FOLLOWERS = 3;

const onlyQuotes = ({ type }: DocumentFacts): string | undefined =>
  type === 'quote' ? undefined : 'bu işlem yalnızca teklifler içindir';

function noFollowers(followers: Followers): string | undefined {
  if (followers.length === 0) return undefined;
  const named = followers.slice(0, MAX_NAMED_FOLLOWERS).map(nameOf).join(', ');
  const more = followers.length - MAX_NAMED_FOLLOWERS;
  return `önce ona bağlı ${named}${more > 0 ? ` ve ${more} belge daha` : ''} iptal edilmelidir`;
}

/** A document's life. The screen is sent the moves that are open, and the use cases check the same table. */
const MOVES: Record<DocumentAction, Move> = {
  edit: { from: ['draft'], cannot: 'değiştirilemez' },
  delete: { from: ['draft'], cannot: 'silinemez' },
  issue: { from: ['draft'], cannot: 'kesinleştirilemez' },
  copy: {
    from: ['draft', ...STANDING, 'cancelled'],
    cannot: 'kopyalanamaz',
    guard: ({ type, freight }) => {
      if (type === 'return') return 'iade, faturasından oluşturulur';
      return freight?.documents.length ? 'nakliyesi başka belgelere dağıtılmış' : undefined;
    },
  },
  accept: { from: ['issued', 'rejected'], cannot: 'kabul edilemez', guard: onlyQuotes },
  reject: {
    from: ['issued', 'accepted'],
    cannot: 'reddedilemez',
    guard: (document, followers) => onlyQuotes(document) ?? noFollowers(followers),
  },
  close: {
    from: ['issued'],
    cannot: 'kapatılamaz',
    guard({ type, progress }) {
      if (type !== 'order') return 'bu işlem yalnızca siparişler içindir';
      return progress === 'all' ? 'tamamı teslim edilmiş' : undefined;
    },
  },
  cancel: { from: STANDING, cannot: 'iptal edilemez', guard: (_, followers) => noFollowers(followers) },
};

export const STATUS_REASONS: Record<DocumentStatus, string> = {
  draft: 'henüz kesinleşmemiş',
  issued: 'kesinleşmiş',
  accepted: 'kabul edilmiş',
  rejected: 'reddedilmiş',
  closed: 'kapatılmış',
  cancelled: 'iptal edilmiş',
};

function obstacleTo(
  action: DocumentAction,
  document: DocumentFacts,
  followers: Followers,
): string | undefined {
  const move = MOVES[action];
  return move.from.includes(document.status)
    ? move.guard?.(document, followers)
    : STATUS_REASONS[document.status];
}

export function checkAction(
  action: DocumentAction,
  document: DocumentFacts,
  followers: Followers = [],
): void {
  const obstacle = obstacleTo(action, document, followers);
  if (obstacle) {
    throw conflict(`document/cannot-${action}`, `${nameOf(document)} ${MOVES[action].cannot}: ${obstacle}.`);
  }
}

export function actionsOf(document: DocumentFacts, followers: Followers, user: Grants): DocumentAction[] {
  return (Object.keys(MOVES) as DocumentAction[]).filter(
    (action) =>
      !obstacleTo(action, document, followers) &&
      meets(user, action === 'issue' || action === 'copy' ? MAY_CREATE_INVOICES : MAY_EDIT_DRAFTS),
  );
}
