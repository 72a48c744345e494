import * as z from 'zod';

const REQUIRED = 'Bu alan gereklidir';

const EXPECTED_TYPE: Record<string, string> = {
  string: 'Bu alan metin olmalıdır',
  number: 'Bu alan sayı olmalıdır',
  int: 'Bu alan tam sayı olmalıdır',
  boolean: 'Bu alan doğru ya da yanlış olmalıdır',
  array: 'Bu alan liste olmalıdır',
  object: 'Bu alan nesne olmalıdır',
};

function describeIssue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input == null ? REQUIRED : (EXPECTED_TYPE[issue.expected] ?? 'Geçersiz değer');
    case 'too_small':
      if (issue.origin === 'string')
        return issue.minimum === 1 ? REQUIRED : `En az ${issue.minimum} karakter olmalıdır`;
      return issue.origin === 'array'
        ? `En az ${issue.minimum} öğe gereklidir`
        : `En az ${issue.minimum} olmalıdır`;
    case 'too_big':
      if (issue.origin === 'string') return `En fazla ${issue.maximum} karakter olabilir`;
      return issue.origin === 'array'
        ? `En fazla ${issue.maximum} öğe olabilir`
        : `En fazla ${issue.maximum} olabilir`;
    case 'invalid_value':
      return issue.input == null ? REQUIRED : `Şunlardan biri olmalıdır: ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return `Tanınmayan alan: ${issue.keys.slice(0, 5).join(', ').slice(0, 200)}`;
    default:
      return 'Geçersiz değer';
  }
}

// In a browser zod must not probe for eval, which the content security policy reports.
z.config({ customError: describeIssue, jitless: 'document' in globalThis });
