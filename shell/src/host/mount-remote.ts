import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import { HOST_CONTRACT, type Remote } from '@ta/contracts';
import type { Host, Mounted, View } from '@ta/module-kit';
import type { LifeCycles, Parcel, ParcelConfig } from 'single-spa';

const LOAD_TIMEOUT_MS = 15_000;
/** By default single-spa complains in the console about a mount that takes a second, as one on a slow line does. */
const PATIENT = { mount: { millis: LOAD_TIMEOUT_MS, warningMillis: LOAD_TIMEOUT_MS, dieOnTimeout: false } };

const registered = new Set<string>();

async function loadParcel({ name, entry, hostContract }: Remote): Promise<ParcelConfig> {
  if (hostContract !== HOST_CONTRACT)
    throw new Error(`The ${name} remote was built for host contract ${hostContract}`);
  if (!registered.has(name)) registerRemotes([{ name, entry }]);
  registered.add(name);

  // A server that hangs would otherwise leave the spinner up for ever.
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, LOAD_TIMEOUT_MS, null));
  const exposed = await Promise.race([loadRemote<{ default: LifeCycles }>(`${name}/remote`), timeout]);
  if (!exposed) throw new Error(`The ${name} remote did not answer`);
  return { ...exposed.default, timeouts: PATIENT } as ParcelConfig;
}

/** Each mount gets an element of its own, so a slow unmount never meets the next mount. */
export function mountRemote(host: Host, remote: Remote, view: View, container: HTMLElement): Mounted {
  const domElement = document.createElement('div');
  domElement.dataset.mfe = remote.name;
  // Here rather than by a rule on its parent, which would style the whole remote a second time when it applied.
  domElement.style.height = '100%';
  let parcel: Parcel | undefined;
  let isWanted = true;

  // single-spa is fetched with the first remote, since the public pages mount none.
  const ready = Promise.all([loadParcel(remote), import('single-spa')]).then(
    async ([config, { mountRootParcel }]) => {
      if (!isWanted) return;
      container.append(domElement);
      parcel = mountRootParcel(config, { domElement, host, view });
      await parcel.mountPromise;
    },
  );
  ready.catch((error: unknown) => console.error(error));

  function unmount(): void {
    isWanted = false;
    domElement.remove();
    // single-spa can unmount only what has finished mounting.
    void ready.then(() => parcel?.unmount()).catch(() => undefined);
  }
  return { ready, unmount };
}
