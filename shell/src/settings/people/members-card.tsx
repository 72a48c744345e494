import { MemberChanges, membersApi, type CompanyMember } from '@ta/contracts';
import { businessDateAt, formatDate } from '@ta/domain';
import {
  Badge,
  Card,
  ConfirmDialog,
  ExportableTable,
  Dialog,
  Form,
  FormActions,
  IconButton,
  Loaded,
  Menu,
  MenuItem,
  SelectField,
  useApi,
  useApiForm,
  useApiQuery,
  useCommand,
  useMe,
  useToast,
  type Column,
} from '@ta/ui';
import { Ellipsis, ShieldCheck, UserCheck, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { reaches, roleChoices, type ListedRole } from './listed-roles';

export function MembersCard({ roles }: { roles: ListedRole[] }): ReactNode {
  const me = useMe();
  const toast = useToast();
  const members = useApiQuery(membersApi.listMembers, {});
  const [reassigning, setReassigning] = useState<CompanyMember | null>(null);
  const [deactivating, setDeactivating] = useState<CompanyMember | null>(null);
  const update = useCommand(membersApi.updateMember, ({ name, isActive }) => {
    toast(`${name} ${isActive ? 'yeniden etkinleştirildi' : 'pasife alındı'}`);
    setDeactivating(null);
  });
  const setActive = ({ id }: CompanyMember, isActive: boolean): void =>
    update.mutate({ params: { id }, body: { isActive } });

  const columns: Column<CompanyMember>[] = [
    {
      header: 'Kullanıcı',
      exported: [
        { header: 'Kullanıcı', cell: ({ name }) => name },
        { header: 'E-posta', cell: ({ email }) => email },
      ],
      grow: true,
      cell: ({ id, name, email, roleName }) => (
        <div className="py-1.5">
          <span className="font-medium">{name}</span> {id === me.id && <Badge tone="accent">Siz</Badge>}
          <div className="truncate text-xs text-muted">
            <span className="sm:hidden">{roleName} · </span>
            {email}
          </div>
        </div>
      ),
    },
    { header: 'Rol', from: 'sm', cell: ({ roleName }) => roleName },
    {
      header: 'Katıldı',
      from: 'md',
      cell: ({ joinedAt }) => formatDate(businessDateAt(new Date(joinedAt), me.company.settings.timezone)),
    },
    {
      header: 'Durum',
      cell: ({ isActive }) => (isActive ? <Badge tone="good">Etkin</Badge> : <Badge>Pasif</Badge>),
    },
    {
      header: 'İşlem',
      exported: [],
      cell: (member) =>
        reaches(roles, member.roleId) && (
          <Menu trigger={<IconButton icon={Ellipsis} label={`${member.name} için işlemler`} />}>
            <MenuItem icon={ShieldCheck} onSelect={() => setReassigning(member)}>
              Rolünü değiştir
            </MenuItem>
            {member.isActive ? (
              <MenuItem danger icon={UserX} onSelect={() => setDeactivating(member)}>
                Pasife al
              </MenuItem>
            ) : (
              <MenuItem icon={UserCheck} onSelect={() => setActive(member, true)}>
                Yeniden etkinleştir
              </MenuItem>
            )}
          </Menu>
        ),
    },
  ];

  return (
    <Card flush>
      <Loaded query={members}>
        {({ items }) => <ExportableTable label="Kullanıcılar" columns={columns} rows={items} />}
      </Loaded>
      {reassigning && (
        <ReassignDialog member={reassigning} roles={roles} onClose={() => setReassigning(null)} />
      )}
      {deactivating && (
        <ConfirmDialog
          danger
          title="Kullanıcı pasife alınsın mı?"
          confirmLabel="Pasife al"
          busy={update.isPending}
          onConfirm={() => setActive(deactivating, false)}
          onClose={() => setDeactivating(null)}
        >
          {deactivating.name} bu şirkete artık giremez ve oluşturduğu API anahtarları çalışmaz. Girdiği
          kayıtlar yerinde kalır.
        </ConfirmDialog>
      )}
    </Card>
  );
}

interface ReassignProps {
  member: CompanyMember;
  roles: ListedRole[];
  onClose: () => void;
}

function ReassignDialog({ member, roles, onClose }: ReassignProps): ReactNode {
  const api = useApi();
  const toast = useToast();
  const form = useApiForm({
    schema: MemberChanges,
    defaultValues: { roleId: member.roleId },
    save: (body) => api(membersApi.updateMember, { params: { id: member.id }, body }),
    onSaved: ({ name, roleName }) => {
      toast(`${name} artık ${roleName} rolünde`);
      onClose();
    },
  });
  return (
    <Dialog title={member.name} onClose={onClose}>
      <Form form={form}>
        <SelectField
          name="roleId"
          label="Rol"
          hint="Yeni rol hemen geçerli olur"
          choices={roleChoices(roles)}
        />
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
