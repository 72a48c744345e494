import { EMPLOYEE_STATUS_NAMES, type Employee } from '@ta/contracts';
import { Badge, DateField, NumberField, TextAreaField, TextField } from '@ta/ui';
import type { ReactNode } from 'react';

export const TO_EMPLOYEES = { to: '/employees', label: 'Personel' };
export const statusOf = ({ status }: Employee): ReactNode => (
  <Badge tone={status === 'active' ? 'good' : 'neutral'}>{EMPLOYEE_STATUS_NAMES[status]}</Badge>
);

export const EMPLOYEE_FIELDS = (
  <>
    <TextField name="name" label="Ad soyad" autoFocus />
    <DateField name="startDate" label="İşe giriş" />
    <TextField name="department" label="Departman" />
    <TextField name="position" label="Görev" />
    <TextField name="email" label="E-posta" />
    <TextField name="phone" label="Telefon" />
    <TextField name="nationalId" label="T.C. kimlik no" />
    <DateField name="birthDate" label="Doğum tarihi" />
    <NumberField name="leaveUsedBefore" label="Önceden kullanılan yıllık izin" suffix="gün" />
    <TextAreaField name="notes" label="Notlar" wide />
  </>
);
