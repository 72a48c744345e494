import { STOCK_DOCUMENT_NAMES, StockDocumentType } from '@ta/contracts';
import { Button, Menu, MenuItem } from '@ta/ui';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { pathOfNewDocument } from '../paths';
import { DOCUMENT_TYPES } from './document-types';

export function NewDocumentMenu({
  known,
}: {
  known?: { warehouseId?: string; productId?: string };
}): ReactNode {
  const navigate = useNavigate();
  return (
    <Menu
      trigger={
        <Button variant="primary" icon={ChevronDown}>
          Stok işlemi
        </Button>
      }
    >
      {StockDocumentType.options.map((type) => (
        <MenuItem
          key={type}
          icon={DOCUMENT_TYPES[type].icon}
          onSelect={() => void navigate(pathOfNewDocument({ type, ...known }))}
        >
          {STOCK_DOCUMENT_NAMES[type]}
        </MenuItem>
      ))}
    </Menu>
  );
}
