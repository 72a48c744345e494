import { conflict } from '../http/refusals';

/** A record with a PATCH's fields laid over it: `undefined` leaves a field alone, and null clears it. */
export function applyChanges<T extends object>(record: T, changes: Partial<NoInfer<T>> = {}): T {
  return {
    ...record,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  };
}

/** Refuses an edit that was made on an older version, so that nobody overwrites a colleague unawares. */
export function checkVersion(record: { version: number }, basedOn: number | undefined): void {
  if (basedOn !== undefined && basedOn !== record.version) {
    throw conflict(
      'record/changed',
      'Siz düzenlerken bu kayıt başka biri tarafından değiştirildi. Sayfayı yenileyip tekrar deneyin.',
    );
  }
}
