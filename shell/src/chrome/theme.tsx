import { IconButton } from '@ta/ui';
import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { createStore, useStore } from '../host/store';

/** public/theme.js reads the same key before the first paint. */
const THEME_KEY = 'dashboard_theme';

const isDark = createStore(document.documentElement.classList.contains('dark'));

export function toggleTheme(): void {
  isDark.set(document.documentElement.classList.toggle('dark'));
  try {
    localStorage.setItem(THEME_KEY, isDark.get() ? 'dark' : 'light');
  } catch {
    // Without storage the choice lasts until the page is reloaded.
  }
}

export const theme = { subscribe: isDark.subscribe, isDark: isDark.get, toggle: toggleTheme };

export const useIsDark = (): boolean => useStore(isDark);

export function ThemeToggle({
  labels: [toLight, toDark] = ['Açık temaya geç', 'Koyu temaya geç'],
}: {
  labels?: [string, string];
}): ReactNode {
  const dark = useIsDark();
  return <IconButton icon={dark ? Sun : Moon} label={dark ? toLight : toDark} onClick={toggleTheme} />;
}
