import { QueryClient, type QueryClientConfig } from '@tanstack/react-query';

/**
 * TanStack Query lets a first load that is under way stand in for a refresh, though it may have been
 * answered before the change. This client asks once more when such a load ends. Cancelling it instead
 * would keep a slow page empty for as long as the news kept coming.
 */
export class FreshQueryClient extends QueryClient {
  private readonly overtaken = new WeakSet<object>();

  constructor(config?: QueryClientConfig) {
    super(config);
    this.getQueryCache().subscribe(({ query }) => {
      if (query.state.fetchStatus !== 'idle' || !this.overtaken.delete(query)) return;
      setTimeout(() => void super.invalidateQueries({ predicate: (each) => each === query }));
    });
  }

  override invalidateQueries(
    ...[filters, options]: Parameters<QueryClient['invalidateQueries']>
  ): Promise<void> {
    for (const query of this.getQueryCache().findAll({ ...filters, fetchStatus: 'fetching' }))
      if (query.state.data === undefined) this.overtaken.add(query);
    return super.invalidateQueries(filters, options);
  }
}
