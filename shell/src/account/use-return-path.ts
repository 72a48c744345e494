import { useLocation } from 'react-router';
import type { ReturnState } from './sign-in/after-sign-in';

/** The page that a guard sent the user here from. It travels in router state, which no outside link can set. */
export const useReturnPath = (): string | undefined => (useLocation().state as ReturnState | null)?.from;
