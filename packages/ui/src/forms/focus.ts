const ENTRY_FIELDS = 'input:not([type=hidden]), select, textarea, button[type=submit]';

/** Moves on as Enter does: to the form's next visible field, and after the last to its submit button. */
export function focusNextField(from: HTMLElement, step: 1 | -1 = 1): void {
  const fields = [...(from.closest('form')?.querySelectorAll<HTMLElement>(ENTRY_FIELDS) ?? [])];
  if (step === -1) fields.reverse();
  const next = fields
    .slice(fields.indexOf(from) + 1)
    .find((field) => field.tabIndex >= 0 && field.matches(':enabled') && field.offsetParent !== null);
  next?.focus();
  if (next instanceof HTMLInputElement) next.select();
}
