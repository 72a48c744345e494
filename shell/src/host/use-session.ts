import { useEffect } from 'react';
import { restoreSession, session, type Session } from './session';
import { useStore } from './store';

export function useSession(): Session {
  useEffect(() => void restoreSession(), []);
  return useStore(session);
}
