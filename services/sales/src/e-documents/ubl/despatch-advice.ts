import { NO_ADDRESS, type Shipment } from '@ta/contracts';
import { displayAndSignatureOf, itemOf, openingOf, ownNotesOf, referencesTo } from './head';
import { addressOf, partyOf, personOf } from './parties';
import type { UblSource } from './source';
import { writeUbl, type Element } from './write-xml';

function stageOf({ plate, driverName, driverId }: Shipment): Element | undefined {
  if (!plate && !driverName) return undefined;
  return {
    'cac:TransportMeans': plate
      ? { 'cac:RoadTransport': { 'cbc:LicensePlateID': { '@schemeID': 'PLAKA', '#text': plate } } }
      : undefined,
    'cac:DriverPerson': driverName
      ? { ...personOf(driverName), 'cbc:NationalityID': driverId ?? '' }
      : undefined,
  };
}

function carrierOf({ carrierName: name, carrierTaxNumber: taxNumber }: Shipment): Element | undefined {
  return name && taxNumber ? partyOf({ name, taxNumber, taxOffice: null, address: NO_ADDRESS }) : undefined;
}

export function writeDespatchAdvice(source: UblSource): string {
  const { company, party, date, lines } = source.document;
  const { shipment } = source.details;
  if (!shipment) throw new Error('A despatch advice needs its shipment');

  return writeUbl('DespatchAdvice', {
    ...openingOf(source),
    'cbc:DespatchAdviceTypeCode': 'SEVK',
    'cbc:Note': ownNotesOf(source),
    'cbc:LineCountNumeric': String(lines.length),
    'cac:OrderReference': referencesTo('order', source)[0],
    ...displayAndSignatureOf(source),
    'cac:DespatchSupplierParty': { 'cac:Party': partyOf(company) },
    'cac:DeliveryCustomerParty': { 'cac:Party': partyOf(party) },
    'cac:Shipment': {
      'cbc:ID': '1',
      'cac:ShipmentStage': stageOf(shipment),
      'cac:Delivery': {
        'cac:DeliveryAddress': addressOf(party, shipment.postalCode),
        'cac:CarrierParty': carrierOf(shipment),
        'cac:Despatch': {
          'cbc:ActualDespatchDate': shipment.date ?? date,
          'cbc:ActualDespatchTime': `${shipment.time}:00`,
        },
      },
    },
    'cac:DespatchLine': lines.map((line, index) => ({
      'cbc:ID': String(index + 1),
      'cbc:DeliveredQuantity': { '@unitCode': line.unit, '#text': line.quantity },
      'cac:OrderLineReference': { 'cbc:LineID': String((line.source?.line ?? index) + 1) },
      'cac:Item': itemOf(line),
    })),
  });
}
