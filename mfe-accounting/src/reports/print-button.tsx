import { Button } from '@ta/ui';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';

export function PrintButton(): ReactNode {
  return (
    <Button icon={Printer} onClick={() => window.print()}>
      Yazdır
    </Button>
  );
}
