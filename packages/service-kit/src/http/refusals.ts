import { Refusal, type FieldError } from '@ta/contracts';

/** `what` is the record's Turkish name: "Cari", "Fatura". */
export const notFound = (what: string): Refusal => new Refusal(404, 'record/not-found', `${what} bulunamadı`);

/** The request is well formed, but a business rule or the current state forbids it. */
export function conflict(code: string, detail: string, path?: string): Refusal {
  return new Refusal(409, code, detail, path ? [{ path, message: detail }] : []);
}

const MAX_REPORTED_ERRORS = 50;

export function invalid(errors: FieldError[]): Refusal {
  const [first] = errors;
  const more = errors.length > 1 ? ` (${errors.length - 1} hata daha var)` : '';
  return new Refusal(
    400,
    'request/invalid',
    `${first?.message ?? 'Geçersiz istek'}${more}`,
    errors.slice(0, MAX_REPORTED_ERRORS),
  );
}

export const invalidField = (path: string, message: string): Refusal => invalid([{ path, message }]);

export const forbidden = (detail = 'Bu işlem için yetkiniz bulunmamaktadır'): Refusal =>
  new Refusal(403, 'auth/forbidden', detail);

export const unavailable = (): Refusal =>
  new Refusal(
    503,
    'service/unavailable',
    'Sunucunun bir bölümüne şu anda ulaşılamıyor. Biraz sonra tekrar deneyin.',
  );

/** For a call that the caller can do without while the other service is down. */
export async function nullIfUnreachable<T>(call: Promise<T>): Promise<T | null> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof Refusal && error.status === 503) return null;
    throw error;
  }
}
