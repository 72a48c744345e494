import { PlanType, PlatformSettings, platformSettingsApi } from '@ta/contracts';
import {
  Card,
  CheckboxField,
  Form,
  FormActions,
  IntegerField,
  Loaded,
  Page,
  TextField,
  useApi,
  useApiForm,
  useApiQuery,
  useToast,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { describePlan } from '../companies/plan-dialog';

function Switch({
  name,
  label,
  children,
}: {
  name: keyof PlatformSettings;
  label: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div>
      <CheckboxField name={name} label={label} className="font-medium" />
      <p className="mt-0.5 pl-6 text-table text-muted">{children}</p>
    </div>
  );
}

function SettingsForm({ settings }: { settings: PlatformSettings }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const form = useApiForm({
    schema: PlatformSettings,
    defaultValues: settings,
    save: (body) => api(platformSettingsApi.updatePlatformSettings, { body }),
    onSaved: () => toast('Ayarlar kaydedildi', 'good'),
  });
  return (
    <Form form={form}>
      <Card title="Kayıt">
        <Switch name="signUpsOpen" label="Yeni şirketler kayıt olabilsin">
          Kapalıyken yeni şirket açılamaz. Mevcut şirketler çalışmayı ve kullanıcı davet etmeyi sürdürür.
        </Switch>
      </Card>
      <Card title="Planlar">
        <div className="flex flex-col gap-4">
          <Switch name="userLimitsOn" label="Planların kullanıcı sınırı uygulansın">
            {PlanType.options.map(describePlan).join('. ')}. Sınırı dolan şirket yeni kullanıcı ekleyemez;
            mevcut kullanıcıları etkilenmez.
          </Switch>
          <Switch name="trialsOn" label="Deneme süresi uygulansın">
            Bundan sonra kayıt olan şirketler denemeyle başlar. Süresi dolan şirket kayıtlarını görür ve dışa
            aktarır, ama değiştiremez.
          </Switch>
          <IntegerField name="trialDays" label="Deneme süresi" suffix="gün" className="w-40 pl-6" />
        </div>
      </Card>
      <Card title="Destek">
        <TextField
          name="supportEmail"
          type="email"
          label="Destek e-posta adresi"
          hint="Hata ekranında ve deneme uyarısında kullanıcılara gösterilir."
        />
      </Card>
      <FormActions form={form} />
    </Form>
  );
}

export function SettingsPage(): ReactNode {
  const query = useApiQuery(platformSettingsApi.getPlatformSettings, {});
  return (
    <Page narrow title="Sistem ayarları" description="Kaydettiğiniz anda tüm şirketler için geçerli olur">
      <Loaded query={query}>
        {(settings) => <SettingsForm key={JSON.stringify(settings)} settings={settings} />}
      </Loaded>
    </Page>
  );
}
