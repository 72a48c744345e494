import { createRequire } from 'node:module';

interface RequestQueue {
  pending: unknown[];
  throttledUntil: number;
  scheduleCheckPendingRequests: (this: RequestQueue) => void;
}

// kafkajs 2.2.4 re-arms a 1 ms timer for ever on every idle connection, which burns CPU.
const { prototype } = createRequire(__filename)('kafkajs/src/network/requestQueue') as {
  prototype: RequestQueue;
};
const schedule = prototype.scheduleCheckPendingRequests;

prototype.scheduleCheckPendingRequests = function scheduleOnlyWhenNeeded(): void {
  if (this.pending.length > 0 || this.throttledUntil > Date.now()) schedule.call(this);
};
