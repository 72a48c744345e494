import { Button, Dialog, Notice, useMe } from '@ta/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactNode {
  const { email } = useMe();

  function download(): void {
    const text = [`Ticari Asistan kurtarma kodları (${email})`, '', ...codes, ''].join('\r\n');
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    Object.assign(document.createElement('a'), {
      href,
      download: 'ticari-asistan-kurtarma-kodlari.txt',
    }).click();
  }

  return (
    <Dialog title="Kurtarma kodlarınız" width="sm" onClose={onClose}>
      <Notice tone="warn">
        Bu kodlar bir daha gösterilmez. Telefonunuz yanınızda değilken her biriyle bir kez giriş
        yapabilirsiniz.
      </Notice>
      <ul className="my-4 grid gap-x-4 gap-y-1.5 rounded-lg border bg-canvas p-3 text-center font-mono text-table sm:grid-cols-2">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="flex flex-wrap justify-end gap-2">
        <Button icon={Download} onClick={download}>
          İndir
        </Button>
        <Button variant="primary" onClick={onClose}>
          Kodları sakladım
        </Button>
      </div>
    </Dialog>
  );
}
