import { HOST_CONTRACT, type Remote } from '@ta/contracts';
import { Card, EmptyState, Figure, RetryButton, Spinner } from '@ta/ui';
import { Unplug } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useHost, type View } from './host';

interface RemoteViewProps {
  remote: Remote;
  view: View;
  /** For a figure's slot: its label, to hold the place while it loads or is down. */
  figureLabel?: string;
}

/** Shows part of a remote. One that is down gets a retry panel here and disturbs nothing else. */
export function RemoteView({ remote, view, figureLabel }: RemoteViewProps): ReactNode {
  const host = useHost();
  const container = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<'loading' | 'ready' | 'failed'>('loading');
  const [attempt, setAttempt] = useState(0);
  const viewKey = JSON.stringify(view);

  useLayoutEffect(() => {
    if (!container.current) return;
    let isWanted = true;
    setState('loading');
    const mounted = host.mount(remote, JSON.parse(viewKey) as View, container.current);
    mounted.ready.then(
      // At once, or the remote's first frame would still have the spinner above it.
      () => isWanted && flushSync(() => setState('ready')),
      () => isWanted && setState('failed'),
    );
    return () => {
      isWanted = false;
      mounted.unmount();
    };
  }, [host, remote, viewKey, attempt]);

  function placeholder(): ReactNode {
    if (figureLabel) return <Figure label={figureLabel} value={undefined} failed={state === 'failed'} />;
    if (state === 'loading') return <Spinner />;
    const fits = remote.hostContract === HOST_CONTRACT;
    return (
      <Card>
        <div role="alert">
          <EmptyState
            icon={Unplug}
            tone="warn"
            title={`${remote.title} modülü ${fits ? 'yüklenemedi' : 'bu sürümle uyumlu değil'}`}
            description={`Diğer modülleri kullanmaya devam edebilirsiniz. ${
              fits
                ? 'Bağlantınızı kontrol edip yeniden deneyin.'
                : 'Sistem yöneticinizden modülü güncellemesini isteyin.'
            }`}
            action={fits && <RetryButton onRetry={() => setAttempt(attempt + 1)} />}
          />
        </div>
      </Card>
    );
  }

  return (
    <div className="min-w-0">
      {state !== 'ready' && placeholder()}
      {/* React must give this element no children, or it would wipe the remote's. */}
      <div ref={container} className={state === 'ready' ? 'h-full' : undefined} />
    </div>
  );
}
