import { useEffect } from 'react';
import { createStore, useStore } from '../host/store';

export type Language = 'tr' | 'en';
export type Words = readonly [turkish: string, english: string];
export type Translate = (...words: Words) => string;

const LANGUAGE_KEY = 'site_language';

function remembered(): Language {
  try {
    return localStorage.getItem(LANGUAGE_KEY) === 'en' ? 'en' : 'tr';
  } catch {
    return 'tr';
  }
}

const language = createStore(remembered());

export function toggleLanguage(): void {
  language.set(language.get() === 'tr' ? 'en' : 'tr');
  try {
    localStorage.setItem(LANGUAGE_KEY, language.get());
  } catch {
    // Without storage the choice lasts until the page is reloaded.
  }
}

export const useLanguage = (): Language => useStore(language);

export function useTranslate(): Translate {
  const isEnglish = useLanguage() === 'en';
  return (turkish, english) => (isEnglish ? english : turkish);
}

/** Marks the document with the chosen language until the public site is left: the workspace is Turkish. */
export function useDocumentLanguage(): void {
  const current = useLanguage();
  useEffect(() => {
    document.documentElement.lang = current;
    return () => void (document.documentElement.lang = 'tr');
  }, [current]);
}
