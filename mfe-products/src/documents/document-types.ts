import type { StockDocumentType } from '@ta/contracts';
import {
  ArrowLeftRight,
  PackageMinus,
  PackageOpen,
  PackagePlus,
  PackageX,
  type LucideIcon,
} from 'lucide-react';

interface TypeLook {
  icon: LucideIcon;
  purpose: string;
  /** An example, where a reason must be given. */
  reason?: string;
  /** Goods come in, so their cost is asked for. This is what an empty box means. */
  cost?: string;
}

export const DOCUMENT_TYPES: Record<StockDocumentType, TypeLook> = {
  transfer: { icon: ArrowLeftRight, purpose: 'Ürünleri bir depodan diğerine taşır; maliyet değişmez.' },
  opening: {
    icon: PackageOpen,
    purpose: 'Programa geçerken elinizde olan stoğu maliyetiyle girer.',
    cost: '',
  },
  waste: {
    icon: PackageX,
    purpose: 'Bozulan, kırılan ya da kaybolan ürünleri stoktan düşer.',
    reason: 'Örneğin: taşımada kırıldı',
  },
  'manual-in': {
    icon: PackagePlus,
    purpose: 'Faturasız gelen ürünleri stoğa ekler.',
    reason: 'Örneğin: bedelsiz numune geldi',
    cost: 'Ortalama',
  },
  'manual-out': {
    icon: PackageMinus,
    purpose: 'Satış dışında kullanılan ürünleri stoktan düşer.',
    reason: 'Örneğin: işyerinde kullanıldı',
  },
};
