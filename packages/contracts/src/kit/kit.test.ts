import { Registration } from '../identity';
import { allOf, anyOf, hasPermission, meets } from './access';
import { MoneyInput, optional, QuantityInput, text } from './fields';

const messages = (schema, value) => schema.safeParse(value).error?.issues.map((issue) => issue.message) ?? [];

describe('permissions', () => {
  it.each([
    ['*', 'payroll:manage', true],
    ['sales:*', 'sales:edit', true],
    ['sales:*', 'products:view', false],
    ['*:view', 'accounting:view', true],
    ['*:view', 'payroll:manage', false],
    ['sales:view', 'sales:create', false],
  ])('%s against %s is %s', (held, wanted, expected) => {
    expect(hasPermission({ role: 'employee', permissions: [held] }, wanted)).toBe(expected);
  });

  it('tell "all" from "any"', () => {
    const clerk = { role: 'employee', permissions: ['sales:view'] };
    expect(meets(clerk, allOf('sales:view', 'sales:create'))).toBe(false);
    expect(meets(clerk, anyOf('sales:view', 'sales:create'))).toBe(true);
  });

  it('never make a super admin out of a wildcard', () => {
    expect(meets({ role: 'admin', permissions: ['*'] }, { role: 'super_admin' })).toBe(false);
  });
});

describe('input fields', () => {
  it.each([
    ['12,5', 'Geçerli bir sayı giriniz'],
    ['-1', 'Eksi değer girilemez'],
    ['1.005', 'En fazla 2 ondalık basamak girilebilir'],
    ['1000000000000', 'Tam kısım en fazla 12 basamak olabilir'],
    [12.5, 'Sayı, "12.50" gibi metin olarak gönderilmelidir'],
  ])('name the one thing wrong with the amount %j', (value, message) => {
    expect(messages(MoneyInput, value)).toEqual([message]);
  });

  it('refuse a zero quantity and unprintable text', () => {
    expect(messages(QuantityInput, '0.00')).toEqual(['Miktar sıfırdan büyük olmalıdır']);
    expect(messages(text(10), 'a\u0000b')).toHaveLength(1);
  });

  it('clear an optional field that is sent blank', () => {
    expect(['  ', null, undefined, ' a '].map((value) => optional(text(5)).parse(value))).toEqual([
      null,
      null,
      undefined,
      'a',
    ]);
  });

  it('give each registration field its own message', () => {
    expect(
      messages(Registration, { name: ' ', email: 'a@b', phone: '+90', companyName: 'A', password: '12345' }),
    ).toEqual([
      'Ad soyad gereklidir',
      'Geçerli bir e-posta adresi giriniz',
      'Telefon numarası gereklidir',
      'Şirket adı en az 2 karakter olmalıdır',
      'Şifre en az 6 karakter olmalıdır',
    ]);
  });
});
