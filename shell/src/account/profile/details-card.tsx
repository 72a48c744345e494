import { accountApi, NameInput, PhoneInput } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import {
  Badge,
  Button,
  Card,
  Facts,
  FieldGrid,
  Form,
  ImagePicker,
  TextField,
  useApi,
  useApiForm,
  useCommand,
  useMe,
  useToast,
} from '@ta/ui';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { startSession } from '../../host/session';
import { Avatar } from '../avatar';
import { PhoneField } from '../fields';

const Details = z.object({ name: NameInput, phone: PhoneInput });

export function DetailsCard(): ReactNode {
  const me = useMe();
  const api = useApi();
  const toast = useToast();
  const setPhoto = useCommand(accountApi.updateProfile, startSession);
  const form = useApiForm({
    schema: Details,
    defaultValues: { name: me.name, phone: me.phone || '+90' },
    save: (body) => api(accountApi.updateProfile, { body }),
    onSaved: (saved) => {
      startSession(saved);
      toast('Profiliniz kaydedildi', 'good');
    },
  });

  return (
    <Card title="Kişisel bilgiler">
      <Form form={form} enter="submit">
        <ImagePicker
          noun="Fotoğraf"
          hasImage={me.photoURL !== null}
          busy={setPhoto.isPending}
          onChange={(photo) => setPhoto.mutate({ body: { photo } })}
        >
          <Avatar className="size-16 text-xl" />
        </ImagePicker>
        <FieldGrid>
          <TextField name="name" label="Ad soyad" autoComplete="name" />
          <PhoneField />
        </FieldGrid>
        <div className="flex flex-wrap items-end justify-between gap-4">
          <Facts
            facts={[
              [
                'E-posta',
                <>
                  <span className="mr-2">{me.email}</span>
                  {me.emailVerified && <Badge tone="good">Doğrulandı</Badge>}
                </>,
              ],
              ['Kayıt tarihi', formatMoment(me.createdAt, me.company.settings.timezone)],
            ]}
          />
          <Button type="submit" variant="primary" className="ml-auto" busy={form.isSaving}>
            Kaydet
          </Button>
        </div>
      </Form>
    </Card>
  );
}
