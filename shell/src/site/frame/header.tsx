import { Button, cx, IconButton } from '@ta/ui';
import { Languages, Menu, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Logo } from '../../chrome/logo';
import { ThemeToggle } from '../../chrome/theme';
import { toggleLanguage, useTranslate, type Words } from '../language';
import { COLUMN } from '../parts/section';

export interface HeaderProps {
  /** The page's sections, by their ids. */
  anchors: Record<string, Words>;
  actions: ReactNode;
}

export function Header({ anchors, actions }: HeaderProps): ReactNode {
  const t = useTranslate();
  const [isOpen, setOpen] = useState(false);
  return (
    <header className="sticky top-0 z-30 border-b bg-canvas/95 backdrop-blur">
      <div className={cx(COLUMN, 'flex flex-wrap items-center gap-x-1')}>
        <div className="flex h-14 items-center max-lg:mr-auto">
          <Logo to="#home" />
        </div>
        <div className="flex items-center gap-1 lg:order-2">
          <Button
            variant="ghost"
            size="sm"
            icon={Languages}
            lang={t('en', 'tr')}
            aria-label={t('English', 'Türkçe')}
            onClick={toggleLanguage}
          >
            {t('EN', 'TR')}
          </Button>
          <ThemeToggle
            labels={[t('Açık temaya geç', 'Use the light theme'), t('Koyu temaya geç', 'Use the dark theme')]}
          />
          <IconButton
            icon={isOpen ? X : Menu}
            label={t('Menü', 'Menu')}
            aria-expanded={isOpen}
            className="lg:hidden"
            onClick={() => setOpen(!isOpen)}
          />
        </div>
        <div
          className={cx(
            'max-lg:absolute max-lg:inset-x-0 max-lg:top-full max-lg:border-y max-lg:bg-canvas max-lg:p-4 max-lg:shadow-float lg:contents',
            !isOpen && 'max-lg:hidden',
          )}
          onClick={() => setOpen(false)}
        >
          <nav
            aria-label={t('Bölümler', 'Sections')}
            className="flex max-lg:flex-col lg:order-1 lg:mr-auto lg:ml-6"
          >
            {Object.entries(anchors).map(([id, name]) => (
              <Link
                key={id}
                to={`#${id}`}
                className="rounded-lg px-3 py-2.5 font-medium text-muted hover:text-ink lg:py-2"
              >
                {t(...name)}
              </Link>
            ))}
          </nav>
          <div className="flex gap-2 max-lg:mt-3 max-lg:*:flex-1 lg:order-3 lg:ml-2">{actions}</div>
        </div>
      </div>
    </header>
  );
}
