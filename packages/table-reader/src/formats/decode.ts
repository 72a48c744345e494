import { isUtf8, transcode } from 'node:buffer';
import { UnreadableFile } from '../table';

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1254';
}

function textOf(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding !== 'utf-8') return new TextDecoder(encoding).decode(bytes);
  // Faster than a decoder where the text is not all ASCII.
  const text = transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
  return text.startsWith('\uFEFF') ? text.slice(1) : text;
}

/** Text as Notepad and Turkish Excel save it, with plain line feeds. */
export function decode(bytes: Uint8Array): string {
  const text = textOf(bytes);
  // eslint-disable-next-line no-control-regex -- no text file holds these
  if (/[\x00-\x08]/.test(text.slice(0, 4000)))
    throw new UnreadableFile('Dosyanın içeriği metin değil. CSV ya da XLSX olarak yeniden kaydedin.');
  const plain = text.replace(/\r+\n?/g, '\n');
  // Pasted from a chat, inside its code fence.
  return /^```\w*\n(.*)```\s*$/s.exec(plain)?.[1] ?? plain;
}
