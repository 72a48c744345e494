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

const COUNTED_UNITS: readonly UnitCode[] = ['C62', 'PA', 'BX', 'CT', 'SET', 'PR', 'DZN'];

/** Whether goods come in whole ones of this unit, unlike those that are weighed or measured. */
export const isCounted = (unit: UnitCode): boolean => COUNTED_UNITS.includes(unit);
