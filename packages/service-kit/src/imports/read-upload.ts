import {
  IMPORT_TOO_LARGE,
  MAX_IMPORT_BYTES,
  MAX_IMPORT_ROWS,
  Refusal,
  type ImportFields,
  type SheetForm,
} from '@ta/contracts';
import {
  readSheetIsolated,
  UnreadableFile,
  type Sheet,
  type SheetField,
  type SheetRequest,
} from '@ta/table-reader';
import { invalidField } from '../http/refusals';

export const HELP_SHEET = 'Nasıl doldurulur';

export const sheetFieldsOf = (fields: ImportFields): SheetField[] =>
  Object.entries(fields).map(([key, { kind, label, headers = [] }]) => ({
    key,
    kind: kind ?? 'text',
    headers: [label, ...headers],
  }));

/** Reads a form's file in another process, matching its columns to the fields. `checkRows` then gives its rows. */
export async function readUpload(
  fields: ImportFields,
  { file: [file], sheet, mapping = {} }: SheetForm,
  {
    maxRows = MAX_IMPORT_ROWS,
    keepsAll,
    remembered,
  }: Partial<Pick<SheetRequest, 'maxRows' | 'keepsAll' | 'remembered'>> = {},
): Promise<Sheet> {
  if (!file) throw invalidField('file', 'Bir dosya seçin');
  if (file.bytes.length > MAX_IMPORT_BYTES) throw new Refusal(413, 'request/too-large', IMPORT_TOO_LARGE);
  const unknown = Object.keys(mapping).find((key) => !Object.hasOwn(fields, key));
  if (unknown !== undefined) throw invalidField('mapping', `Sütun eşlemesinde tanınmayan alan: ${unknown}`);
  try {
    const request = {
      fields: sheetFieldsOf(fields),
      ignoredSheet: HELP_SHEET,
      sheet,
      mapping,
      maxRows,
      keepsAll,
      remembered,
    };
    const read = await readSheetIsolated({ ...file, ...request });
    if (sheet && read.layout.sheet !== sheet) throw invalidField('sheet', `Dosyada "${sheet}" sayfası yok`);
    return read;
  } catch (error) {
    throw error instanceof UnreadableFile ? new Refusal(422, 'file/unreadable', error.message) : error;
  }
}
