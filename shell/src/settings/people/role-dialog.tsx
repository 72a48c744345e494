import { OWNER_ROLE_ID, RoleInput, rolesApi, type Role } from '@ta/contracts';
import {
  Button,
  Dialog,
  Field,
  FieldGrid,
  Form,
  FormActions,
  Notice,
  SelectBox,
  TextField,
  useApi,
  useApiForm,
  useToast,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { PermissionMatrix, PermissionsField } from '../permission-matrix';
import { ROLE_TEMPLATES, type RoleTemplate } from './role-templates';

const LEVELS = [
  { value: '2', label: '2 · müdür düzeyi' },
  { value: '3', label: '3 · sorumlu düzeyi' },
  { value: '4', label: '4 · çalışan düzeyi' },
  { value: '5', label: '5 · stajyer düzeyi' },
];

interface RoleDialogProps {
  role?: Role;
  ownLevel: number;
  onClose: () => void;
}

export function RoleDialog({ role, ownLevel, onClose }: RoleDialogProps): ReactNode {
  const api = useApi();
  const toast = useToast();
  const { name = '', description = '', level = Math.max(ownLevel, 4), permissions = [] } = role ?? {};
  const form = useApiForm({
    schema: RoleInput,
    defaultValues: { name, description, level, permissions },
    save: (body, options) =>
      role
        ? api(rolesApi.updateRole, { params: { id: role.id }, body })
        : api(rolesApi.createRole, { body }, options),
    onSaved: (saved) => {
      toast(`${saved.name} rolü kaydedildi`);
      onClose();
    },
  });

  function startFrom(template: RoleTemplate): void {
    for (const name of ['name', 'description', 'permissions'] as const)
      form.fields.setValue(name, template[name], { shouldDirty: true });
  }

  return (
    <Dialog title={role ? `${role.name} rolü` : 'Yeni rol'} width="lg" onClose={onClose}>
      <Form form={form}>
        {!role && (
          <div role="group" aria-label="Hazır roller" className="flex flex-wrap items-center gap-2">
            <span className="text-table text-muted">Hazır rolden başlayın:</span>
            {ROLE_TEMPLATES.map((template) => (
              <Button key={template.name} size="sm" onClick={() => startFrom(template)}>
                {template.name}
              </Button>
            ))}
          </div>
        )}
        <FieldGrid>
          <TextField name="name" label="Rol adı" autoFocus />
          <Field<number> name="level" label="Seviye">
            {(control) => (
              <SelectBox
                {...control}
                choices={LEVELS.filter(({ value }) => Number(value) >= ownLevel)}
                onChange={({ target }) => control.onChange(Number(target.value))}
              />
            )}
          </Field>
          <TextField wide name="description" label="Açıklama" />
        </FieldGrid>
        <PermissionsField name="permissions" />
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function RoleViewDialog({ role, onClose }: { role: Role; onClose: () => void }): ReactNode {
  return (
    <Dialog title={`${role.name} rolü`} width="lg" onClose={onClose}>
      <Notice tone="info" className="mb-4">
        {role.id === OWNER_ROLE_ID
          ? 'Bu rol her zaman tüm yetkilere sahiptir ve değiştirilemez.'
          : 'Bu rol sizden üst seviyede olduğu ya da sizde olmayan yetkiler içerdiği için onu değiştiremezsiniz.'}
      </Notice>
      <PermissionMatrix label="Yetkiler" grants={role.permissions} />
    </Dialog>
  );
}
