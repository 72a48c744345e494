import { expect } from '@playwright/test';

export const dialog = (page) => page.getByRole('dialog');
export const row = (page, text) => page.getByRole('row').filter({ hasText: text });
export const press = (part, name) => part.getByRole('button', { name, exact: true }).first().click();

/** Submits the open dialog, which must then close. */
export async function finish(page, name = 'Kaydet') {
  await press(dialog(page), name);
  await expect(dialog(page)).toHaveCount(0);
}

/** Goes where the palette leads, so whatever a role needs must be found there. */
export async function open(page, title) {
  await page.keyboard.press('Control+k');
  await dialog(page).getByRole('combobox').fill(title);
  await page.getByRole('option', { name: title }).first().click();
}

export async function fill(part, values) {
  for (const [label, value] of Object.entries(values)) {
    const box = part.getByLabel(label, { exact: true });
    await box.fill(value);
    await box.blur();
  }
}

export async function pick(box, name) {
  await box.fill(name);
  await box
    .page()
    .getByRole('option', { name: new RegExp(`^${name}`) })
    .click();
}

export const csvFile = (name, lines) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(lines.join('\r\n')),
});

/** Takes the open import wizard to its end; every row must be accepted. */
export async function importRows(page, lines) {
  await dialog(page).locator('input[type=file]').setInputFiles(csvFile('liste.csv', lines));
  await press(dialog(page), `${lines.length - 1} satırı aktar`);
  await finish(page, 'Bitti');
}
