import { adoptStyleNonce, HostContext } from '@ta/module-kit';
import { UiProvider } from '@ta/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { createHost } from './host/create-host';
import { queryClient } from './host/query-client';
import { adoptSwitchedCompany } from './host/tab-company';
import { routes } from './routes';

adoptStyleNonce();
adoptSwitchedCompany();

const router = createBrowserRouter(routes);
const host = createHost(router);
const root = document.getElementById('root');

if (root) {
  createRoot(root).render(
    <HostContext value={host}>
      <UiProvider environment={host}>
        <QueryClientProvider client={queryClient}>
          <RouterProvider router={router} />
        </QueryClientProvider>
      </UiProvider>
    </HostContext>,
  );
}
