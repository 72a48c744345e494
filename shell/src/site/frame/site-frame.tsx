import type { ReactNode } from 'react';
import { useTitle } from '../../chrome/use-title';
import { useDocumentLanguage, useTranslate } from '../language';
import { Dialogs } from './dialogs';
import { Footer } from './footer';
import { Header, type HeaderProps } from './header';

export function SiteFrame({ children, ...header }: HeaderProps & { children: ReactNode }): ReactNode {
  const t = useTranslate();
  useDocumentLanguage();
  useTitle(t('KOBİ’ler için satış, stok ve muhasebe', 'Sales, stock and accounting for small businesses'));
  return (
    <>
      <Header {...header} />
      <main>{children}</main>
      <Footer />
      <Dialogs />
    </>
  );
}
