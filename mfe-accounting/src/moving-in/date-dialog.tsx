import { MovingDateInput, movingInApi } from '@ta/contracts';
import { addDays } from '@ta/domain';
import { DateField, useApi, useToday } from '@ta/ui';
import type { ReactNode } from 'react';
import { FormDialog } from '../treasury/form-dialog';

export function DateDialog({ date, onClose }: { date: string | null; onClose: () => void }): ReactNode {
  const api = useApi();
  const endOfLastMonth = addDays(`${useToday().slice(0, 8)}01`, -1);
  return (
    <FormDialog
      title="Devir tarihi"
      schema={MovingDateInput}
      defaultValues={{ date: date ?? endOfLastMonth }}
      save={(body, options) => api(movingInApi.setMovingDate, { body }, options)}
      done="Devir tarihi kaydedildi"
      onClose={onClose}
    >
      <p className="text-sm text-muted">
        Eski kayıtlarınızın bittiği gün. Bakiyeler bu günün sonundaki hâliyle aktarılır; ertesi günden
        başlayarak burada çalışırsınız. Bir ayın ya da yılın son günü en uygunudur.
      </p>
      <DateField name="date" label="Tarih" autoFocus />
    </FormDialog>
  );
}
