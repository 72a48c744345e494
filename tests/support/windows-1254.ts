const decoder = new TextDecoder('windows-1254');
const BYTES = new Map(Array.from({ length: 256 }, (_, byte) => [decoder.decode(Uint8Array.of(byte)), byte]));

/** Text as Turkish Excel saves a CSV file: what the code page lacks becomes a question mark. */
export const inWindows1254 = (text) => Buffer.from([...text].map((letter) => BYTES.get(letter) ?? 0x3f));
