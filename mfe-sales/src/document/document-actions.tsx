import {
  canCarryFreight,
  documentsApi,
  type Direction,
  type DocumentDetail,
  type DocumentType,
} from '@ta/contracts';
import { Button, ButtonLink, ConfirmDialog, Menu, MenuItem, useCan, useCommand, useToast } from '@ta/ui';
import {
  Ban,
  ChevronDown,
  CircleOff,
  ClipboardList,
  Copy,
  FileText,
  ThumbsDown,
  ThumbsUp,
  Truck,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { addPathOf, freightPathOf } from '../kinds';
import { NewDocumentLink } from '../lists/new-document-link';
import { CancelDialog } from './cancel-dialog';

const NEXT_STEPS: Partial<Record<DocumentType, { icon: LucideIcon } & Record<Direction, string>>> = {
  order: { icon: ClipboardList, sale: 'Siparişe çevir', purchase: 'Siparişe çevir' },
  delivery: { icon: Truck, sale: 'Sevk et', purchase: 'Mal kabul et' },
  invoice: { icon: FileText, sale: 'Faturalandır', purchase: 'Faturasını gir' },
  return: { icon: Undo2, sale: 'İade al', purchase: 'İade et' },
};

/** Offers just what the server says can be done next. */
export function DocumentActions({ document }: { document: DocumentDetail }): ReactNode {
  const { id, direction, nextTypes, actions } = document;
  return (
    <>
      {nextTypes.map((type, index) => (
        <ButtonLink
          key={type}
          icon={NEXT_STEPS[type]?.icon}
          variant={index === 0 && type !== 'return' ? 'primary' : 'secondary'}
          to={addPathOf({ type, direction }, { from: id })}
        >
          {NEXT_STEPS[type]?.[direction]}
        </ButtonLink>
      ))}
      {document.type === 'invoice' && <NewDocumentLink kind={document} variant="secondary" />}
      {actions.length > 0 && <OtherActions document={document} />}
    </>
  );
}

function OtherActions({ document }: { document: DocumentDetail }): ReactNode {
  const { id, actions } = document;
  const toast = useToast();
  const navigate = useNavigate();
  const [asking, setAsking] = useState<'close' | 'cancel' | null>(null);
  const stopAsking = (): void => setAsking(null);
  const offersFreight =
    useCan()(documentsApi.createDocument) &&
    canCarryFreight(document) &&
    document.lines.some(({ kind }) => kind === 'goods');
  const args = { params: { id } };
  const accept = useCommand(documentsApi.acceptDocument, () =>
    toast('Teklif kabul edildi olarak işaretlendi'),
  );
  const reject = useCommand(documentsApi.rejectDocument, () => toast('Teklif reddedildi olarak işaretlendi'));
  const close = useCommand(documentsApi.closeDocument, () => toast('Sipariş kapatıldı'));

  const items = [
    { action: 'accept', icon: ThumbsUp, label: 'Kabul edildi say', run: () => accept.mutate(args) },
    { action: 'reject', icon: ThumbsDown, label: 'Reddedildi say', run: () => reject.mutate(args) },
    {
      action: 'copy',
      icon: Copy,
      label: 'Kopyala',
      run: () => void navigate(addPathOf(document, { copy: id })),
    },
    { action: 'close', icon: CircleOff, label: 'Kalanı kapat', run: () => setAsking('close') },
    { action: 'cancel', icon: Ban, label: 'İptal et', run: () => setAsking('cancel') },
  ] as const;

  return (
    <>
      <Menu
        trigger={
          <Button>
            Diğer <ChevronDown aria-hidden className="size-4 text-muted" />
          </Button>
        }
      >
        {offersFreight && (
          <MenuItem icon={Truck} onSelect={() => void navigate(freightPathOf(id))}>
            Nakliye faturası gir
          </MenuItem>
        )}
        {items
          .filter(({ action }) => actions.includes(action))
          .map(({ action, icon, label, run }) => (
            <MenuItem key={action} icon={icon} danger={action === 'cancel'} onSelect={run}>
              {label}
            </MenuItem>
          ))}
      </Menu>
      {asking === 'cancel' && <CancelDialog document={document} onClose={stopAsking} />}
      {asking === 'close' && (
        <ConfirmDialog
          danger
          title="Siparişin kalanı kapatılsın mı?"
          confirmLabel="Kalanı kapat"
          busy={close.isPending}
          onConfirm={() => close.mutate(args, { onSettled: stopAsking })}
          onClose={stopAsking}
        >
          Teslim edilmemiş miktarlardan vazgeçilir; sipariş bekleyenlerden çıkar. Düzenlenmiş irsaliye ve
          faturalar değişmez.
        </ConfirmDialog>
      )}
    </>
  );
}
