import { ACCOUNTING } from '../links';

export const monthEndHref = (month?: string): string =>
  `${ACCOUNTING}/month-end${month ? `?month=${month}` : ''}`;
export const yearEndHref = (year: string): string => `${ACCOUNTING}/year-end?year=${year}`;
export const ASSETS = `${ACCOUNTING}/fixed-assets`;
