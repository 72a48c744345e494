import type { ModuleLink, Remote, Requirement } from '@ta/contracts';
import type { Destination } from '../workspace/destinations';

const OWN_LINKS: ModuleLink[] = [
  { href: '/settings?tab=series', title: 'Numara serileri', palette: 'page', keywords: 'fatura ön ek' },
  { href: '/settings?tab=api-keys', title: 'API anahtarları', palette: 'page', keywords: 'entegrasyon' },
  { href: '/settings?tab=audit-log', title: 'İşlem geçmişi', palette: 'page', keywords: 'denetim izi kim' },
  { href: '/settings?tab=data', title: 'Veriler ve KVKK', palette: 'page', keywords: 'arşiv anonimleştir' },
  {
    href: '/settings/roles?dialog=invite',
    title: 'Kullanıcı davet et',
    palette: 'action',
    keywords: 'yeni ekle',
  },
];

export interface Place extends ModuleLink {
  icon?: string;
}

/** Every page and action that the user may open. A link takes its page's icon, and is hidden with it. */
export function placesOf(
  allowed: readonly Destination[],
  remotes: readonly Remote[],
  can: (requirement: Requirement) => boolean,
): Place[] {
  const pages = allowed.flatMap(({ path, title, palette, keywords, icon }) =>
    palette ? { href: path, title, palette, keywords, icon } : [],
  );
  const links = [...remotes.flatMap((remote) => remote.links), ...OWN_LINKS].flatMap((link) => {
    const page = allowed.find(({ path }) => link.href.startsWith(`${path}?`));
    return page && can(link.requires ?? 'signed-in') ? { ...link, icon: page.icon } : [];
  });
  return [...pages, ...links];
}
