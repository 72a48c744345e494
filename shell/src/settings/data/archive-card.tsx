import { COMPANY_PARAMETER, MAY_SEE_PAY, privacyApi, urlOf } from '@ta/contracts';
import { Button, Card, Notice, useCan, useCommand, useMe, useToast } from '@ta/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';

export function ArchiveCard(): ReactNode {
  const { companyId } = useMe();
  const toast = useToast();
  const seesPay = useCan()(MAY_SEE_PAY);
  // A link, so that the browser writes the file as it comes. It cannot show a refusal, hence the check before it.
  const check = useCommand(privacyApi.checkCompanyArchive, () => {
    const href = urlOf(privacyApi.downloadCompanyArchive, { query: { [COMPANY_PARAMETER]: companyId } });
    Object.assign(document.createElement('a'), { href, download: '' }).click();
    toast('İndirme başladı');
  });
  return (
    <Card
      title="Tüm verileriniz"
      actions={
        <Button
          size="sm"
          variant="primary"
          icon={Download}
          busy={check.isPending}
          onClick={() => check.mutate({})}
        >
          ZIP olarak indir
        </Button>
      }
    >
      <p className="max-w-3xl text-sm text-muted">
        Cariler, ürünler, belgeler, stok hareketleri, defterler, personel, destek kayıtları ve bütün ekler tek
        dosyada iner. Kayıtlar, başka programların okuyabileceği JSON biçimindedir; şifreler ve API
        anahtarları dosyaya girmez. Bir listeyi Excel’de açmak için o listedeki “Dışa aktar” düğmesini
        kullanın.
      </p>
      {!seesPay && (
        <Notice tone="warn" className="mt-3">
          Bordro yetkiniz olmadığı için personel ve bordro kayıtları dosyaya eklenmez.
        </Notice>
      )}
    </Card>
  );
}
