import { PLANS, PlanType, platformSettingsApi, TenantChanges, tenantsApi, type Tenant } from '@ta/contracts';
import {
  DateField,
  Dialog,
  Form,
  FormActions,
  Notice,
  SelectField,
  useApi,
  useApiForm,
  useApiQuery,
  useToast,
} from '@ta/ui';
import type { ReactNode } from 'react';

export const PLAN_CHOICES = PlanType.options.map((value) => ({ value, label: PLANS[value].name }));

export function describePlan(plan: PlanType): string {
  const { name, userLimit } = PLANS[plan];
  return `${name}: ${userLimit ?? 'sınırsız'} kullanıcı`;
}

export function PlanDialog({ company, onClose }: { company: Tenant; onClose: () => void }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const { data: settings } = useApiQuery(platformSettingsApi.getPlatformSettings, {});
  const form = useApiForm({
    schema: TenantChanges,
    defaultValues: { planType: company.planType, trialEndsOn: company.trialEndsOn ?? '' },
    save: (body) => api(tenantsApi.updateTenant, { params: { id: company.id }, body }),
    onSaved: () => {
      toast('Plan güncellendi', 'good');
      onClose();
    },
  });
  return (
    <Dialog title="Planı değiştir" onClose={onClose}>
      <Form form={form}>
        <SelectField
          name="planType"
          label="Plan"
          choices={PlanType.options.map((value) => ({ value, label: describePlan(value) }))}
        />
        <DateField
          name="trialEndsOn"
          label="Denemenin son günü"
          hint="Abone olan şirket için boş bırakın. Denemesi dolan şirket kayıtlarını görür, değiştiremez."
        />
        {settings?.trialsOn === false && (
          <Notice tone="info">
            Deneme süresi sistem ayarlarında kapalı; bu tarih, açılana kadar uygulanmaz.
          </Notice>
        )}
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
