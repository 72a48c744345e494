import { formatNumber, isBusinessDate, money, type BusinessDate, type Money } from '@ta/domain';
import { checkSize, clean, tooManyRows, type ReadOptions } from '../build-table';
import { UnreadableFile, type Column, type Table } from '../table';

interface Field {
  tag: string;
  line: number;
  rows: string[];
}

interface Movement {
  line: number;
  date: BusinessDate;
  amount: Money;
  balance: Money;
  reference: string;
  description: string;
  account: string;
  currency: string;
}

const TAG = /^(?:\{.*\{4:)?\s*:(\d\d[A-Z]?|NS):/;
const END_OF_MESSAGE = /^-(?:\}.*)?\s*$/;
const AMOUNT = String.raw`(\d{1,15})(?:[,.](\d{0,2})0*)?`;
const BALANCE = new RegExp(String.raw`^([CD])\d{6}([A-Z]{2,3}) ?${AMOUNT}$`);
const MOVEMENT = new RegExp(String.raw`^(\d\d)(\d{4})(\d{4}| {4})?(R?[CD])[A-Z]?${AMOUNT}[A-Z].{3}(.*)$`);
/** A row of free text is cut at this length, even inside a word or an IBAN. */
const FULL_ROW = 65;

export const looksLikeMt940 = (text: string): boolean =>
  /^\s*:60[FM]:/m.test(text.slice(0, 4000)) && /:2[05]:/.test(text.slice(0, 4000));

function fieldsOf(text: string): Field[] {
  const fields: Field[] = [];
  let current: Field | null = null;
  for (const [index, row] of text.split('\n').entries()) {
    const [opening = '', tag] = TAG.exec(row) ?? [];
    if (tag) fields.push((current = { tag, line: index + 1, rows: [row.slice(opening.length)] }));
    else if (END_OF_MESSAGE.test(row)) current = null;
    else if (row.trim()) current?.rows.push(row);
  }
  return fields;
}

const faultAt = ({ line }: Field, fault: string): Error =>
  new UnreadableFile(`MT940 dosyasının ${line}. satırında ${fault}. Ekstreyi bankadan yeniden indirin.`);

function signed(mark = '', whole = '', fraction = ''): Money {
  const amount = money.parse(`${whole}.${fraction || '0'}`);
  // RC takes back a credit, and RD a debit.
  return mark === 'C' || mark === 'RD' ? amount : -amount;
}

function readBalance(field: Field): { balance: Money; currency: string } {
  const [, mark, currency, whole, fraction] = BALANCE.exec(field.rows[0]?.trim() ?? '') ?? [];
  if (!currency) throw faultAt(field, 'bakiye okunamadı');
  return { balance: signed(mark, whole, fraction), currency };
}

/** The day of booking has no year of its own, and may lie across New Year from the value date. */
function bookingDate(year: string, valueDay: string, bookingDay = ''): BusinessDate {
  const day = bookingDay.trim() || valueDay;
  const yearsLater = Math.round((Number(valueDay) - Number(day)) / 1200);
  return `${2000 + Number(year) + yearsLater}-${day.slice(0, 2)}-${day.slice(2)}`;
}

function readMovement(field: Field): Pick<Movement, 'date' | 'amount' | 'reference' | 'description'> {
  const [first = '', ...details] = field.rows;
  const [, year, valueDay = '', day, mark, whole, fraction, references = ''] =
    MOVEMENT.exec(first.trimStart()) ?? [];
  const date = year && bookingDate(year, valueDay, day);
  if (!date || !isBusinessDate(date)) throw faultAt(field, 'hareketin tarihi ya da tutarı okunamadı');
  const reference = references.split('//').findLast((each) => each.trim() && each.trim() !== 'NONREF') ?? '';
  return { date, amount: signed(mark, whole, fraction), reference, description: details.join(' ') };
}

function readFreeText({ rows }: Field): string {
  const isCut = (row: string, index: number): boolean =>
    row.length === FULL_ROW || (index === 0 && row.length === FULL_ROW - ':86:'.length);
  const text = rows.map((row, index) => (isCut(row, index) ? row : `${row} `)).join('');
  // Some banks number its parts: 051?00HAVALE?20…
  return /^\d{0,3}\?\d\d/.test(text) ? text.replace(/^\d*|\?\d\d/g, ' ') : text;
}

function movementsOf(fields: Field[]): Movement[] {
  const movements: Movement[] = [];
  const show = (amount: Money): string => formatNumber(money.format(amount), 2);
  let account = '';
  let running: ReturnType<typeof readBalance> | null = null;
  for (const [index, field] of fields.entries()) {
    const tag = field.tag.slice(0, 2);
    if (tag === '25') account = field.rows.join('');
    if (tag === '60') {
      if (running) throw faultAt(field, 'önceki ekstre kapanış bakiyesi olmadan bitiyor');
      running = readBalance(field);
    }
    if (tag !== '61' && tag !== '62') continue;
    if (!running) throw faultAt(field, 'açılış bakiyesi eksik');
    if (tag === '61') {
      const movement = readMovement(field);
      running.balance += movement.amount;
      for (let next = index + 1, text = fields[next]; text?.tag === '86'; text = fields[++next])
        movement.description += ` ${readFreeText(text)}`;
      checkSize(movements.push({ ...movement, ...running, account, line: field.line }), 1);
    } else {
      const { balance } = readBalance(field);
      if (balance !== running.balance)
        throw faultAt(
          field,
          `kapanış bakiyesi ${show(balance)}, oysa hareketler ${show(running.balance)} veriyor`,
        );
      running = null;
    }
  }
  const last = fields.at(-1);
  if (running && last) throw faultAt(last, 'ekstre kapanış bakiyesi olmadan bitiyor');
  return movements;
}

/** A SWIFT bank statement as a table. Each statement in the file must add up from its opening to its closing balance. */
export function readMt940(text: string, { maxRows = Infinity }: ReadOptions): Table | null {
  const movements = movementsOf(fieldsOf(text));
  if (movements.length === 0) return null;
  if (movements.length > maxRows) throw tooManyRows(maxRows);
  const column = (header: string, kind: Column['kind'], valueOf: (each: Movement) => string): Column => ({
    header,
    kind,
    values: movements.map((each) => clean(valueOf(each)) || null),
  });
  return {
    name: 'MT940',
    lines: movements.map(({ line }) => line),
    columns: [
      column('Tarih', 'date', ({ date }) => date),
      column('Açıklama', 'text', ({ description }) => description),
      column('Tutar', 'number', ({ amount }) => money.format(amount)),
      column('Bakiye', 'number', ({ balance }) => money.format(balance)),
      column('Banka referansı', 'text', ({ reference }) => reference),
      column('Ekstre hesabı', 'text', ({ account }) => account),
      column('Para birimi', 'text', ({ currency }) => currency),
    ],
    problems: [],
    notes: [],
  };
}
