import { OWNER_ROLE_ID, rolesApi } from '@ta/contracts';
import {
  Badge,
  Button,
  Card,
  ConfirmDialog,
  ExportableTable,
  IconButton,
  useCommand,
  type Column,
} from '@ta/ui';
import { Eye, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { summariseGrants } from '../permission-matrix';
import type { ListedRole } from './listed-roles';
import { RoleDialog, RoleViewDialog } from './role-dialog';

const isEditable = ({ id, isWithinReach }: ListedRole): boolean => isWithinReach && id !== OWNER_ROLE_ID;

export function RolesCard({ roles, ownLevel }: { roles: ListedRole[]; ownLevel: number }): ReactNode {
  const [open, setOpen] = useState<ListedRole | 'new' | null>(null);
  const [deleting, setDeleting] = useState<ListedRole | null>(null);
  const remove = useCommand(rolesApi.deleteRole, () => setDeleting(null));
  const close = (): void => setOpen(null);

  const columns: Column<ListedRole>[] = [
    {
      header: 'Rol',
      grow: true,
      cell: ({ name, isDefault, description, permissions }) => (
        <div className="py-1.5">
          <span className="font-medium">{name}</span> {!isDefault && <Badge tone="accent">Özel</Badge>}
          <div className="truncate text-xs text-muted">{description || summariseGrants(permissions)}</div>
        </div>
      ),
    },
    { header: 'Seviye', numeric: true, from: 'sm', cell: ({ level }) => level },
    { header: 'Kullanıcı', numeric: true, cell: ({ memberCount }) => memberCount },
    {
      header: 'İşlem',
      exported: [],
      cell: (role) => (
        <div className="flex">
          <IconButton
            icon={isEditable(role) ? Pencil : Eye}
            label={`${role.name} rolünü ${isEditable(role) ? 'düzenle' : 'incele'}`}
            onClick={() => setOpen(role)}
          />
          {role.isWithinReach && !role.isDefault && (
            <IconButton icon={Trash2} label={`${role.name} rolünü sil`} onClick={() => setDeleting(role)} />
          )}
        </div>
      ),
    },
  ];

  return (
    <Card
      flush
      title="Roller"
      description="1 en üst seviyedir. Kimse kendinden üstteki bir rolü ya da kullanıcıyı değiştiremez."
      actions={
        <Button size="sm" icon={Plus} onClick={() => setOpen('new')}>
          Yeni rol
        </Button>
      }
    >
      <ExportableTable label="Roller" columns={columns} rows={roles} />
      {open &&
        (open === 'new' || isEditable(open) ? (
          <RoleDialog role={open === 'new' ? undefined : open} ownLevel={ownLevel} onClose={close} />
        ) : (
          <RoleViewDialog role={open} onClose={close} />
        ))}
      {deleting && (
        <ConfirmDialog
          danger
          title="Rol silinsin mi?"
          confirmLabel="Rolü sil"
          busy={remove.isPending}
          onConfirm={() => remove.mutate({ params: { id: deleting.id } })}
          onClose={() => setDeleting(null)}
        >
          {deleting.name} rolü kalıcı olarak silinir.
        </ConfirmDialog>
      )}
    </Card>
  );
}
