import { Button } from '@ta/ui';
import type { ReactNode } from 'react';

interface DialogButtonsProps {
  submitLabel: string;
  busy: boolean;
  onClose: () => void;
}

export function DialogButtons({ submitLabel, busy, onClose }: DialogButtonsProps): ReactNode {
  return (
    <div className="flex justify-end gap-2">
      <Button variant="ghost" onClick={onClose}>
        Vazgeç
      </Button>
      <Button type="submit" variant="primary" busy={busy}>
        {submitLabel}
      </Button>
    </div>
  );
}
