const digitsOf = (text: string): number[] => Array.from(text, Number);
const total = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** A company's tax number: ten digits, the last a check digit. */
export function isVkn(text: string): boolean {
  if (!/^\d{10}$/.test(text)) return false;
  const digits = digitsOf(text);
  const contributions = digits.slice(0, 9).map((digit, index) => {
    const shifted = (digit + 9 - index) % 10;
    return shifted === 9 ? 9 : (shifted * 2 ** (9 - index)) % 9;
  });
  return (10 - (total(contributions) % 10)) % 10 === digits[9];
}

/** A person's identity number: eleven digits, the last two check digits. */
export function isTckn(text: string): boolean {
  if (!/^[1-9]\d{10}$/.test(text)) return false;
  const digits = digitsOf(text);
  // Adding 9 × a digit equals subtracting it, modulo 10, and stays positive.
  const weighted = digits.slice(0, 9).map((digit, index) => digit * (index % 2 === 0 ? 7 : 9));
  return total(weighted) % 10 === digits[9] && total(digits.slice(0, 10)) % 10 === digits[10];
}

/** Customary stand-ins for an unnamed consumer and a foreign buyer. Many parties may share them. */
export const PLACEHOLDER_TAX_NUMBERS: readonly string[] = ['11111111111', '2222222222'];

export function isTaxNumber(text: string): boolean {
  return isVkn(text) || isTckn(text) || PLACEHOLDER_TAX_NUMBERS.includes(text);
}

/** A Turkish IBAN without spaces. */
export function isTurkishIban(text: string): boolean {
  return /^TR\d{24}$/.test(text) && BigInt(`${text.slice(4)}2927${text.slice(2, 4)}`) % 97n === 1n;
}
