import { decimalOf, isScientific } from '../cells/numbers';
import type { Cell, Column } from '../table';
import type { Draft } from './draft';

const FORMULA_ERROR =
  /^#(?:N\/A|YOK|(?:REF|BAŞV|VALUE|DEĞER|DIV\/0|SAYI\/0|NUM|SAYI|NULL|BOŞ)!|(?:NAME|AD)\?)$/;

/** The digits of a code that a spreadsheet took for a number, or null where it lost some. */
function digitsOf(cell: Cell): string | null {
  // Excel keeps 15 digits and turns the rest into zeros.
  if (typeof cell === 'number')
    return cell >= 1e15 && (cell % 10 === 0 || !Number.isSafeInteger(cell)) ? null : decimalOf(cell);
  const [figures = '', exponent] = cell.split('E+');
  const value = Number(cell.replace(',', '.'));
  // A fraction may have lost its last zeros, as the account 120.10 would.
  const isWhole = Number.isInteger(value) && figures.replace(/\D/g, '').length > Number(exponent);
  return isWhole ? digitsOf(value) : null;
}

export function readTextColumn({ header, cells, refuse }: Draft): Column {
  const values = cells.map((cell, row) => {
    if (typeof cell === 'number' || (cell.includes('E+') && isScientific(cell))) {
      const digits = digitsOf(cell);
      if (digits === null)
        refuse(row, 'Excel tarafından kısaltılmış; sütunu Metin olarak biçimlendirip değeri yeniden yazın');
      return digits;
    }
    if (!FORMULA_ERROR.test(cell)) return cell || null;
    refuse(row, 'bir formül hatası; hücreyi düzeltin ya da boşaltın');
    return null;
  });
  return { header, kind: 'text', values };
}
