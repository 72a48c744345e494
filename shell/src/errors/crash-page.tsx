import { Button } from '@ta/ui';
import { LayoutDashboard, RotateCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { SupportLink } from '../chrome/support-link';
import { ErrorPage } from './error-page';

/** Both buttons load the page afresh, since whatever state caused the error may still be in memory. */
export function CrashPage(): ReactNode {
  return (
    <ErrorPage
      icon={TriangleAlert}
      tone="warn"
      title="Beklenmeyen Bir Hata Oluştu"
      description="Kaydettiğiniz bilgiler etkilenmedi. Sayfayı yenileyerek devam edebilirsiniz."
    >
      <div className="flex flex-wrap justify-center gap-2">
        <Button icon={RotateCw} onClick={() => window.location.reload()}>
          Sayfayı yenile
        </Button>
        <Button variant="primary" icon={LayoutDashboard} onClick={() => window.location.assign('/dashboard')}>
          Panele git
        </Button>
      </div>
      <p className="text-sm text-muted">
        Sorun sürerse bize yazın: <SupportLink />
      </p>
    </ErrorPage>
  );
}
