import type { SendingStatus } from '@ta/contracts';
import { find, findAll, readXml, textAt, UnreadableXml } from '../../xml/read-xml';

const MAX_NOTE_LENGTH = 500;

const ANSWERS = new Map<string, SendingStatus>([
  ['KABUL', 'accepted'],
  ['RED', 'rejected'],
  ['IADE', 'rejected'],
]);

export interface BuyersAnswer {
  id: string;
  ettn: string;
  senderTaxNumber: string | null;
  status: SendingStatus;
  note: string | null;
}

/** Its signature is not verified: it is as trustworthy as whoever brought the file. */
export function readAnswer(bytes: Uint8Array): BuyersAnswer {
  const root = readXml(bytes);
  if (root.name !== 'ApplicationResponse') {
    throw new UnreadableXml('Bu dosya bir uygulama yanıtı (ApplicationResponse) değil.');
  }
  const response = find(root, 'DocumentResponse');
  const status = ANSWERS.get(textAt(response, 'Response/ResponseCode') ?? '');
  if (!status) {
    throw new UnreadableXml(
      'Dosyada kabul ya da ret yanıtı yok. Zarfa verilen sistem yanıtları okunmaz; sonucu elle kaydedin.',
    );
  }
  const [id, ettn] = [textAt(root, 'UUID'), textAt(response, 'DocumentReference/ID')];
  if (!id || !ettn) throw new UnreadableXml("Yanıtta kendi numarası (UUID) ya da faturanın ETTN'si yok.");

  const sender = findAll(root, 'SenderParty/PartyIdentification/ID').find(({ attributes }) =>
    ['VKN', 'TCKN'].includes(attributes.get('schemeID') ?? ''),
  );
  const note = textAt(response, 'Response/Description') ?? textAt(root, 'Note');
  return {
    id: id.toLowerCase().slice(0, 100),
    ettn: ettn.toLowerCase().slice(0, 100),
    senderTaxNumber: sender?.text ?? null,
    status,
    note: note?.slice(0, MAX_NOTE_LENGTH).toWellFormed() ?? null,
  };
}
