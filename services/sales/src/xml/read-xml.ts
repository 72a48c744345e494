import { isUtf8 } from 'node:buffer';
import { parseXml, XmlDocumentType, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { Refusal } from '@ta/contracts';

export const XML_LIMITS = { megabytes: 10, depth: 40, tags: 400_000 };

/** An element under its local name, whatever prefix its writer chose. */
export interface XmlNode {
  name: string;
  namespace: string;
  attributes: ReadonlyMap<string, string>;
  /** Its own text, trimmed, without that of its children. */
  text: string;
  children: XmlNode[];
}

/** Unless it is caught, it answers the request with a 400 and its Turkish message. */
export class UnreadableXml extends Refusal {
  constructor(detail: string) {
    super(400, 'xml/unreadable', detail);
  }
}

const tooDeep = (): UnreadableXml =>
  new UnreadableXml(`XML öğeleri en fazla ${XML_LIMITS.depth} düzey iç içe olabilir.`);

/** Reads untrusted bytes. Nothing in them is ever fetched, expanded or run. */
export function readXml(bytes: Uint8Array): XmlNode {
  if (bytes.length > XML_LIMITS.megabytes * 1024 * 1024) {
    throw new UnreadableXml(`Bir XML dosyası en fazla ${XML_LIMITS.megabytes} MB olabilir.`);
  }
  const text = decode(bytes).trim();
  if (!text.startsWith('<')) throw new UnreadableXml(text ? 'Dosyanın içeriği XML değil.' : 'Dosya boş.');
  if (text.split('<', XML_LIMITS.tags + 2).length > XML_LIMITS.tags + 1) {
    throw new UnreadableXml(`XML en fazla ${XML_LIMITS.tags.toLocaleString('tr')} etiket içerebilir.`);
  }
  return nodeOf(parse(text), []);
}

/** Every element at a path of local names, such as `InvoiceLine/Item`. */
export function findAll(node: XmlNode | undefined, path: string): XmlNode[] {
  return path
    .split('/')
    .reduce(
      (found, step) => found.flatMap(({ children }) => children.filter(({ name }) => name === step)),
      node ? [node] : [],
    );
}

export const find = (node: XmlNode | undefined, path: string): XmlNode | undefined => findAll(node, path)[0];

/** The first text at a path, or null if there is none. */
export const textAt = (node: XmlNode | undefined, path: string): string | null =>
  findAll(node, path).find(({ text }) => text)?.text ?? null;

/** An editor that saves a file again leaves its declaration alone, so the bytes themselves count first. */
function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  if (isUtf8(bytes)) return 'utf-8';
  const head = Buffer.from(bytes.subarray(0, 200)).toString('latin1');
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]{1,40})["']/.exec(head)?.[1];
  return declared && !/^utf/i.test(declared) ? declared : 'windows-1254';
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new UnreadableXml(`Dosya ${encoding} kodlamasıyla okunamadı. UTF-8 olarak yeniden kaydedin.`);
  }
}

function parse(text: string): XmlElement {
  const hasDtd = new UnreadableXml('DTD (DOCTYPE) içeren dosya kabul edilmez; e-belgelerde DTD bulunmaz.');
  try {
    const { children, root } = parseXml(text, { preserveDocumentType: true });
    if (root && !children.some((child) => child instanceof XmlDocumentType)) return root;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    if (!(error instanceof XmlError)) throw error;
    if (!/<!DOCTYPE/i.test(text)) {
      throw new UnreadableXml(`XML bozuk ya da yarım kalmış (${error.line}. satır, ${error.column}. sütun).`);
    }
  }
  throw hasDtd;
}

const localNameOf = (name: string): string => name.slice(name.indexOf(':') + 1);
const isBinding = (name: string): boolean => name === 'xmlns' || name.startsWith('xmlns:');

function nodeOf(element: XmlElement, outer: readonly XmlElement[]): XmlNode {
  if (outer.length >= XML_LIMITS.depth) throw tooDeep();
  const scope = [element, ...outer];
  const binding = element.name.includes(':') ? `xmlns:${element.name.split(':')[0] ?? ''}` : 'xmlns';
  const attributes = Object.entries(element.attributes).filter(([name]) => !isBinding(name));
  const texts = element.children.map((child) => (child instanceof XmlText ? child.text : ''));
  return {
    name: localNameOf(element.name),
    namespace: scope.find((candidate) => binding in candidate.attributes)?.attributes[binding] ?? '',
    attributes: new Map(attributes.map(([name, value]) => [localNameOf(name), value.trim()])),
    text: texts.join('').trim().normalize('NFC'),
    children: element.children.flatMap((child) => (child instanceof XmlElement ? nodeOf(child, scope) : [])),
  };
}
