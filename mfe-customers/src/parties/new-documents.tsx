import { Direction, DOCUMENT_NAMES, PARTY_ROLE_OF, type DocumentKind, type Party } from '@ta/contracts';
import { Button, ButtonLink, Menu, MenuItem } from '@ta/ui';
import { ChevronDown, ClipboardList, FilePlus, FileText, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';

const ICONS = { quote: FileText, order: ClipboardList, delivery: Truck, invoice: FilePlus };
const TYPES = ['quote', 'order', 'delivery', 'invoice'] as const;

/** Starts a document for a party: its usual invoice at one click, and every other from a menu. */
export function NewDocuments({ party: { id, roles } }: { party: Party }): ReactNode {
  const navigate = useNavigate();
  const directions = Direction.options.filter((direction) => roles.includes(PARTY_ROLE_OF[direction]));
  const [usual = 'sale'] = directions;
  const others = directions
    .flatMap((direction) => TYPES.map((type) => ({ type, direction })))
    .filter(({ type, direction }) => type !== 'invoice' || direction !== usual);

  function pathOf({ type, direction }: DocumentKind): string {
    const kind = `${type === 'invoice' ? '' : `&type=${type}`}${direction === 'sale' ? '' : '&direction=purchase'}`;
    return `/sales/add?partyId=${id}${kind}`;
  }

  return (
    <>
      <Menu
        trigger={
          <Button>
            Yeni belge <ChevronDown aria-hidden className="size-4 text-muted" />
          </Button>
        }
      >
        {others.map((kind) => (
          <MenuItem key={pathOf(kind)} icon={ICONS[kind.type]} onSelect={() => void navigate(pathOf(kind))}>
            {DOCUMENT_NAMES[kind.type][kind.direction]}
          </MenuItem>
        ))}
      </Menu>
      <ButtonLink variant="primary" icon={FilePlus} to={pathOf({ type: 'invoice', direction: usual })}>
        {usual === 'sale' ? 'Fatura kes' : 'Alış faturası gir'}
      </ButtonLink>
    </>
  );
}
