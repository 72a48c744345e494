import { displayStylesheetOf } from './display-stylesheet';
import { addressOf, identificationOf } from './parties';
import { qrOf } from './qr';
import type { UblSource } from './source';
import type { Element } from './write-xml';

/** How an invoice and a despatch advice both begin. */
export function openingOf({ document, profile, ettn, time }: UblSource): Element {
  return {
    // The schema wants one foreign element here. Whoever seals the document puts the signature in its place.
    'ext:UBLExtensions': {
      'ext:UBLExtension': { 'ext:ExtensionContent': { Unsigned: { '@xmlns': 'urn:ticari-asistan:ubl' } } },
    },
    'cbc:UBLVersionID': '2.1',
    'cbc:CustomizationID': document.type === 'delivery' ? 'TR1.2.1' : 'TR1.2',
    'cbc:ProfileID': profile,
    'cbc:ID': document.number ?? '',
    'cbc:CopyIndicator': 'false',
    'cbc:UUID': ettn,
    'cbc:IssueDate': document.date,
    'cbc:IssueTime': time,
  };
}

export function ownNotesOf({ document, isSample }: UblSource): string[] {
  return [...(isSample ? ['ÖRNEK VERİ'] : []), ...(document.note ? [document.note] : [])];
}

export function referencesTo(type: 'order' | 'delivery', { earlier }: UblSource): Element[] {
  return earlier
    .filter((document) => document.type === type)
    .map(({ number, date }) => ({ 'cbc:ID': number ?? '', 'cbc:IssueDate': date }));
}

/** The display stylesheet, and who is to seal the document. */
export function displayAndSignatureOf(source: UblSource): Element {
  const { company, number, date } = source.document;
  return {
    'cac:AdditionalDocumentReference': {
      'cbc:ID': source.ettn,
      'cbc:IssueDate': date,
      'cbc:DocumentType': 'XSLT',
      'cac:Attachment': {
        'cbc:EmbeddedDocumentBinaryObject': {
          '@characterSetCode': 'UTF-8',
          '@encodingCode': 'Base64',
          '@filename': `${number ?? ''}.xslt`,
          '@mimeCode': 'application/xml',
          '#text': Buffer.from(displayStylesheetOf(qrOf(source))).toString('base64'),
        },
      },
    },
    'cac:Signature': {
      'cbc:ID': { '@schemeID': 'VKN_TCKN', '#text': company.taxNumber ?? '' },
      'cac:SignatoryParty': {
        'cac:PartyIdentification': identificationOf(company),
        'cac:PostalAddress': addressOf(company),
      },
      'cac:DigitalSignatureAttachment': {
        'cac:ExternalReference': { 'cbc:URI': `#Signature_${number ?? ''}` },
      },
    },
  };
}

export const itemOf = ({ name, code }: { name: string; code: string }): Element => ({
  'cbc:Name': name,
  'cac:SellersItemIdentification': code ? { 'cbc:ID': code } : undefined,
});
