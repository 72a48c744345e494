import { Button, Card, EmptyState, Spinner, UiProvider, useCan } from '@ta/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import { RotateCw, TriangleAlert } from 'lucide-react';
import React, {
  Component,
  Fragment,
  Suspense,
  useSyncExternalStore,
  type ComponentType,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import ReactDOMClient from 'react-dom/client';
import { Router, useLocation, useRoutes } from 'react-router';
import singleSpaReact from 'single-spa-react';
import { HostContext, useHost, type ParcelProps } from './host';
import { adoptStyles } from './remote-styles';
import { adoptStyleNonce } from './style-nonce';

export interface RemoteDefinition {
  name: string;
  /** The remote's stylesheet. It travels inside the script, so a remote can never show unstyled. */
  styles: string;
  /** A component for each route of module.json, by path. Load it on demand, with `lazy` or `lazyExport`. */
  pages: Record<string, ComponentType>;
  /** Surrounds the pages of a remote whose routes are `frameless`, and stays as they change. */
  frame?: ComponentType<{ children: ReactNode }>;
  /** A component for each contribution of module.json, by id. It gets its slot's props. */
  contributions?: Record<string, ComponentType<never>>;
}

/** Makes the single-spa parcel that a remote exposes to the shell. */
export function defineRemote(definition: RemoteDefinition): unknown {
  adoptStyleNonce();
  const styles = adoptStyles(definition.styles);

  function Root({ host, view, domElement }: ParcelProps): ReactNode {
    const location = useSyncExternalStore(host.router.subscribe, host.router.location);
    const Contribution =
      view.kind === 'contribution'
        ? (definition.contributions?.[view.id] as ComponentType | undefined)
        : undefined;
    const Frame = (view.kind === 'pages' ? definition.frame : undefined) ?? Fragment;
    return (
      <HostContext value={host}>
        <UiProvider environment={host} portal={domElement}>
          <QueryClientProvider client={host.queryClient}>
            <Router location={location} navigator={host.router.navigator}>
              <Frame>
                <FaultBoundary key={location.pathname}>
                  <Suspense fallback={<Spinner />}>
                    {view.kind === 'pages' ? (
                      <Pages definition={definition} />
                    ) : (
                      Contribution && <Contribution {...view.props} />
                    )}
                  </Suspense>
                </FaultBoundary>
              </Frame>
            </Router>
          </QueryClientProvider>
        </UiProvider>
      </HostContext>
    );
  }

  const parcel = singleSpaReact<ParcelProps>({
    React,
    ReactDOMClient,
    rootComponent: Root,
    errorBoundary: () => <Fault />,
  });
  // A page whose code is here already then takes the last one's place in one frame, with no spinner between.
  const mount: typeof parcel.mount = (props) =>
    props.view.kind === 'pages' ? flushSync(() => parcel.mount(props)) : parcel.mount(props);
  return { ...parcel, mount: [styles.show, mount], unmount: [styles.hide, parcel.unmount] };
}

/** The shell guards these routes too, but this root hears of a new address first and must not show it. */
function Pages({ definition }: { definition: RemoteDefinition }): ReactNode {
  const can = useCan();
  const { pathname } = useLocation();
  const routes = useHost()
    .remotes()
    .flatMap((remote) =>
      remote.routes.map(({ path, requires }) => {
        const Page = remote.name === definition.name && can(requires) ? definition.pages[path] : undefined;
        return { path, element: Page ? <Page key={pathname} /> : null };
      }),
    );
  return useRoutes([...routes, { path: '*', element: null }]);
}

function Fault(): ReactNode {
  return (
    <Card>
      <div role="alert">
        <EmptyState
          icon={TriangleAlert}
          tone="bad"
          title="Bu bölüm gösterilemedi"
          description="Kayıtlarınız etkilenmedi. Sayfayı yenileyerek devam edebilirsiniz."
          action={
            <Button icon={RotateCw} onClick={() => window.location.reload()}>
              Sayfayı yenile
            </Button>
          }
        />
      </div>
    </Card>
  );
}

/** Keeps one page's failure from taking the remote's other pages with it. */
class FaultBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <Fault /> : this.props.children;
  }
}
