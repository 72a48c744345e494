import {
  meets,
  type Me,
  type ReportTable,
  type RequestParts,
  type Requirement,
  type Route,
  type SheetFormat,
} from '@ta/contracts';
import { businessDateAt, type BusinessDate } from '@ta/domain';
import { createContext, use, useSyncExternalStore, type ReactNode } from 'react';
import type { NoticeTone } from '../basics/notice';

export interface RequestOptions {
  idempotencyKey?: string;
  signal?: AbortSignal;
}

/** What the design system needs from the application around it. */
export interface Environment {
  /** Calls the API for this tab's company. Rejects with a `Refusal`. */
  request: (route: Route, parts: RequestParts, options?: RequestOptions) => Promise<unknown>;
  session: { subscribe: (onChange: () => void) => () => void; me: () => Me };
  toast: (message: string, tone?: NoticeTone) => void;
  /** A table as the content of a file. */
  writeSheet: (table: ReportTable, format: SheetFormat) => Promise<BlobPart>;
  /** Asks before leaving the page whenever `isUnsaved` says so; `onDiscard` hears a yes. Returns its own removal. */
  guardUnsaved: (isUnsaved: () => boolean, onDiscard?: () => void) => () => void;
}

const EnvironmentContext = createContext<Environment | null>(null);
const PortalContext = createContext<HTMLElement | undefined>(undefined);

interface ProviderProps {
  environment: Environment;
  /** Where dialogs and menus render. A remote's styles reach only inside its own element. */
  portal?: HTMLElement;
  children: ReactNode;
}

export function UiProvider({ environment, portal, children }: ProviderProps): ReactNode {
  return (
    <EnvironmentContext value={environment}>
      <PortalContext value={portal}>{children}</PortalContext>
    </EnvironmentContext>
  );
}

export function useEnvironment(): Environment {
  const environment = use(EnvironmentContext);
  if (!environment) throw new Error('This component needs a UiProvider above it');
  return environment;
}

export const usePortal = (): HTMLElement | undefined => use(PortalContext);

export const useToast = (): Environment['toast'] => useEnvironment().toast;

/** The signed-in user; for screens behind the sign-in guard. */
export function useMe(): Me {
  const { session } = useEnvironment();
  return useSyncExternalStore(session.subscribe, session.me);
}

/** Hides what the user may not do. The server checks again. */
export function useCan(): (needed: Requirement | Route) => boolean {
  const me = useMe();
  return (needed) => {
    const access = typeof needed === 'object' && 'access' in needed ? needed.access : needed;
    return access === 'public' || (access !== 'internal' && meets(me, access));
  };
}

/** Today in the company's time zone, wherever the browser is. */
export function useToday(): BusinessDate {
  return businessDateAt(new Date(), useMe().company.settings.timezone);
}
