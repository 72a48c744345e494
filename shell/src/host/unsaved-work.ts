import { session } from './session';

/** Each check for unsaved work, with what to do when that work is discarded. */
export const guards = new Map<() => boolean, (() => void) | undefined>();

export const hasUnsavedWork = (): boolean =>
  session.get().status === 'signed-in' && [...guards.keys()].some((isUnsaved) => isUnsaved());

export function guardUnsaved(isUnsaved: () => boolean, onDiscard?: () => void): () => void {
  guards.set(isUnsaved, onDiscard);
  return () => guards.delete(isUnsaved);
}
