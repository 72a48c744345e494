import { field } from './model';

const optionalText = field.nullable(field.text());

const addressField = field.object({ street: optionalText, district: optionalText, city: optionalText });

/** The stored form of the contracts' `TaxIdentity`. */
export const taxIdentityFields = {
  name: field.text(),
  taxNumber: optionalText,
  taxOffice: optionalText,
  address: addressField,
};
