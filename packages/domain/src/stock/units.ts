/** UN/ECE unit codes, as e-invoices require them, with their Turkish names. */
export const UNIT_NAMES = {
  C62: 'adet',
  KGM: 'kg',
  GRM: 'g',
  TNE: 'ton',
  LTR: 'litre',
  MTR: 'm',
  MTK: 'm²',
  MTQ: 'm³',
  PA: 'paket',
  BX: 'kutu',
  CT: 'koli',
  SET: 'set',
  PR: 'çift',
  DZN: 'düzine',
  HUR: 'saat',
  DAY: 'gün',
  MON: 'ay',
  ANN: 'yıl',
  KWH: 'kWh',
} as const;

export type UnitCode = keyof typeof UNIT_NAMES;

export const UNIT_CODES = Object.keys(UNIT_NAMES) as [UnitCode, ...UnitCode[]];
