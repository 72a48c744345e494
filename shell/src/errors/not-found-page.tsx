import { TextBox, TextLink } from '@ta/ui';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ErrorPage, WaysOut } from './error-page';

const QUICK_LINKS = [
  ['/modules/customers', 'Müşteriler'],
  ['/modules/sales', 'Satışlar'],
  ['/modules/products', 'Ürünler'],
  ['/modules/reports', 'Raporlar'],
] as const;

export function NotFoundPage({ exists }: { exists: (path: string) => boolean }): ReactNode {
  const navigate = useNavigate();
  return (
    <ErrorPage
      icon={Compass}
      tone="accent"
      title="Sayfa Bulunamadı"
      description="Aradığınız sayfa taşınmış, silinmiş veya hiç var olmamış olabilir."
    >
      <TextBox
        role="searchbox"
        aria-label="Ara"
        placeholder="Ne aramıştınız?"
        className="max-w-xs"
        onKeyDown={({ key, currentTarget }) =>
          key === 'Enter' && void navigate('/dashboard', { state: { search: currentTarget.value } })
        }
      />
      <WaysOut />
      <nav aria-label="Hızlı bağlantılar" className="flex flex-wrap justify-center gap-x-5 gap-y-2">
        {QUICK_LINKS.filter(([path]) => exists(path)).map(([path, label]) => (
          <TextLink key={path} to={path}>
            {label}
          </TextLink>
        ))}
      </nav>
    </ErrorPage>
  );
}
