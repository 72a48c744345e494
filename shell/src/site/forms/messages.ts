import * as z from 'zod';
import type { Translate } from '../language';

/** The contracts and the server speak Turkish; these are the messages that a visitor can meet. */
const ENGLISH: Partial<Record<string, string>> = {
  'Ad soyad gereklidir': 'Your name is required',
  'E-posta adresi gereklidir': 'An e-mail address is required',
  'Geçerli bir e-posta adresi giriniz': 'Enter a valid e-mail address',
  'Telefon numarası gereklidir': 'A phone number is required',
  'Geçerli bir telefon numarası giriniz': 'Enter a valid phone number',
  'Şirket adı gereklidir': 'The company name is required',
  'Çalışan sayısını seçiniz': 'Choose the number of employees',
  'Sektörünüzü seçiniz': 'Choose your sector',
  'Mesaj gereklidir': 'A message is required',
  'Şifre gereklidir': 'A password is required',
  'Şifre en az 6 karakter olmalıdır': 'The password must have at least 6 characters',
};

/** The same rules, with their messages in the visitor's language. */
export function translated<Output, Values>(
  schema: z.ZodType<Output, Values>,
  t: Translate,
): z.ZodType<Output, Values> {
  return z.custom<Values>().transform((values, context) => {
    const result = schema.safeParse(values);
    if (result.success) return result.data;
    for (const { path, message } of result.error.issues)
      context.addIssue({
        code: 'custom',
        path,
        message: t(message, ENGLISH[message] ?? 'This value is not valid'),
      });
    return z.NEVER;
  });
}
