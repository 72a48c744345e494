import Builder from 'fast-xml-builder';

/** Children in the order of their keys; `@name` is an attribute and `#text` the text beside it. */
export interface Element {
  [name: string]: string | Element | (string | Element)[] | undefined;
}

const UBL = 'urn:oasis:names:specification:ubl:schema:xsd';

export const NAMESPACES = {
  cac: `${UBL}:CommonAggregateComponents-2`,
  cbc: `${UBL}:CommonBasicComponents-2`,
  ext: `${UBL}:CommonExtensionComponents-2`,
};

/** No escape makes these legal in XML. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const builder = new Builder({ ignoreAttributes: false, attributeNamePrefix: '@', format: true });

export function writeUbl(root: 'Invoice' | 'DespatchAdvice', content: Element): string {
  const xml = builder.build({
    '?xml': { '@version': '1.0', '@encoding': 'UTF-8' },
    [root]: {
      '@xmlns': `${UBL}:${root}-2`,
      '@xmlns:cac': NAMESPACES.cac,
      '@xmlns:cbc': NAMESPACES.cbc,
      '@xmlns:ext': NAMESPACES.ext,
      ...content,
    },
  });
  return xml.replace(FORBIDDEN, '\ufffd');
}
