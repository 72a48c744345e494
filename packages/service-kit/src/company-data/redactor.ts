import type { DataSubject, Mark } from '@ta/contracts';
import { searchWords, sortKey } from '@ta/domain';
import { isTelling, patternOf } from './marks';
import type { StoredRecord } from './policy';

export const ERASED = '[silindi]';

/** Well-formed and one of a kind, and in a domain that never receives mail. */
export const emailOfAlias = (alias: string, id: string): string =>
  `${searchWords(alias, id).join('-')}@anonim.invalid`;

export const isSearchKey = (key: string): boolean => /^(words|sort[A-Z]\w*|nameKey|supplierKey)$/.test(key);

export const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

const REFERENCE = /^_?id$|Id$/;
const FREE_TEXT = /^(text|notes?|description|decisionNote|lostReason)$/;
/** Where a lone word is surely a name and not a status or a code. */
const NAMING = /name$|^(summary|title|subject|street|author)$/i;
/** No mark can find these, since a town or a tax office is anyone's; so they go by their place in a record. */
const WHEREABOUTS = /^(taxOffice|street|district|city)$/;

type Fields = Record<string, unknown>;

/** Finds one person in stored records of any shape, and takes them out. */
export class Redactor {
  private readonly ids: ReadonlySet<unknown>;
  private readonly marks: (Mark & { pattern: RegExp; isTelling: boolean })[];

  constructor(
    private readonly subject: DataSubject,
    belongings: readonly string[] = [],
    private readonly alias = ERASED,
  ) {
    this.ids = new Set([subject.id, ...belongings]);
    // An address before the name inside it, and a longer name before a shorter.
    this.marks = subject.marks
      .map((mark) => ({ ...mark, pattern: patternOf(mark), isTelling: isTelling(mark) }))
      .sort(
        (a, b) => Number(b.type === 'email') - Number(a.type === 'email') || b.value.length - a.value.length,
      );
  }

  /** Whether it points at the person or at something of theirs, or is addressed to them. */
  isTheirs(fields: Fields): boolean {
    return Object.entries(fields).some(([key, value]) =>
      key === 'to'
        ? this.marks.some((mark) => mark.isTelling && mark.value === value)
        : REFERENCE.test(key) && this.ids.has(value),
    );
  }

  /** Whether their id or a telling mark is anywhere in it. */
  mentions(value: unknown): boolean {
    if (typeof value === 'string') {
      if (value.includes(this.subject.id)) return true;
      return this.marks.some(({ pattern, isTelling: counts }) => counts && value.search(pattern) >= 0);
    }
    if (Array.isArray(value)) return value.some((each) => this.mentions(each));
    return (
      isPlain(value) && Object.entries(value).some(([key, each]) => key !== 'base64' && this.mentions(each))
    );
  }

  /** The top-level fields that change, with their new values. */
  redact(record: StoredRecord, erasable?: readonly string[]): Fields {
    const renamed = new Map<string, string>();
    const after = this.redactFields(record, false, renamed);
    const changed = Object.keys(record).filter(
      (key) => after[key] !== record[key] && (erasable?.includes(key) ?? true),
    );
    const changes = Object.fromEntries(changed.map((key) => [key, after[key]]));
    if (erasable || (changed.length === 0 && !this.isTheirs(record))) return changes;
    return { ...changes, ...this.searchKeysOf(record, after, renamed) };
  }

  /** Gives back the same object where nothing changes. */
  private redactFields(fields: Fields, isInsideTheirs: boolean, renamed: Map<string, string>): Fields {
    const isOwn = this.isTheirs(fields);
    const isAnother = !isOwn && ['id', '_id', 'productId'].some((key) => key in fields);
    const isTheirs = isOwn || (isInsideTheirs && !isAnother);

    const redactValue = (key: string, value: unknown): unknown => {
      // A document of theirs also says who the company is.
      if (isPlain(value)) return this.redactFields(value, isTheirs && key !== 'company', renamed);
      if (Array.isArray(value)) {
        const items = value.map((item: unknown) => redactValue(key, item));
        return items.some((item, index) => item !== value[index]) ? items : value;
      }
      if (typeof value !== 'string' || !value) return value;
      if (isTheirs && this.subject.kind === 'party' && WHEREABOUTS.test(key)) return null;
      let text = this.redactText(value, isTheirs, NAMING.test(key));
      if (isOwn && FREE_TEXT.test(key)) text = ERASED;
      if (key === 'summary' && this.isLogOfTheirs(fields) && !text.includes(this.alias))
        text = `${this.alias}: ${ERASED}`;
      if (text !== value) renamed.set(value, text);
      return text;
    };

    // A product, a warehouse or a firm may be named after them, and keeps its name. A file does not.
    const keepsName = isAnother && !('size' in fields);
    const entries = Object.entries(fields).map(([key, value]) => {
      const isLeft =
        REFERENCE.test(key) || isSearchKey(key) || key === 'base64' || (key === 'name' && keepsName);
      return [key, isLeft ? value : redactValue(key, value)] as const;
    });
    return entries.some(([key, value]) => value !== fields[key]) ? Object.fromEntries(entries) : fields;
  }

  /** The log of their card may use an earlier name, and a file's name may tell what was in it. */
  private isLogOfTheirs({ recordId, action }: Fields): boolean {
    return (
      recordId === this.subject.id || (this.ids.has(recordId) && String(action).startsWith('attachment.'))
    );
  }

  private redactText(text: string, isTheirs: boolean, isNaming: boolean): string {
    // Split at the alias, so that a second run cannot find a lone word of the name inside it.
    const parts = text.split(this.alias).map((part) =>
      this.marks.reduce((rest, { type, pattern, isTelling: counts }) => {
        const isWord = type === 'name' || type === 'street';
        return counts || (isTheirs && (isNaming || !isWord))
          ? rest.replace(pattern, () => this.standIn(type))
          : rest;
      }, part),
    );
    return parts.join(this.alias);
  }

  private standIn(type: Mark['type']): string {
    if (type === 'email') return emailOfAlias(this.alias, this.subject.id);
    return type === 'name' ? this.alias : ERASED;
  }

  /** A record is found and sorted by keys that are made from its texts, and would give the name away. */
  private searchKeysOf(before: Fields, after: Fields, renamed: Map<string, string>): Fields {
    const keys: Fields = {};
    for (const key of Object.keys(before).filter(isSearchKey)) {
      for (const [old, text] of renamed) if (before[key] === sortKey(old)) keys[key] = sortKey(text);
    }
    if (!Array.isArray(before.words)) return keys;
    const words = before.words as string[];
    const left = new Set(searchWords(...Object.values(after).filter((value) => typeof value === 'string')));
    const gone = new Set(searchWords(...renamed.keys(), ...this.marks.map(({ value }) => value)));
    const kept = words.filter((word) => left.has(word) || !gone.has(word));
    return kept.length === words.length ? keys : { ...keys, words: searchWords(...kept, this.alias) };
  }
}
