import { companyApi } from '@ta/contracts';
import { Card, ImagePicker, useCommand, useToast } from '@ta/ui';
import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';

export function LogoCard({ logoURL }: { logoURL: string | null }): ReactNode {
  const toast = useToast();
  const save = useCommand(companyApi.updateCompany, (company) =>
    toast(company.logoURL ? 'Logo kaydedildi' : 'Logo kaldırıldı'),
  );
  return (
    <Card title="Logo">
      <ImagePicker
        noun="Logo"
        hasImage={logoURL !== null}
        busy={save.isPending}
        onChange={(logo) => save.mutate({ body: { logo } })}
      >
        {logoURL ? (
          <img
            src={logoURL}
            alt="Şirket logosu"
            className="size-16 shrink-0 rounded-lg bg-white object-contain"
          />
        ) : (
          <span className="flex size-16 shrink-0 items-center justify-center rounded-lg bg-hover text-faint">
            <Building2 aria-hidden className="size-6" />
          </span>
        )}
      </ImagePicker>
    </Card>
  );
}
