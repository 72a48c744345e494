import { invitationsApi, type Invitation } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import {
  Badge,
  Card,
  ExportableTable,
  IconButton,
  Loaded,
  Menu,
  MenuItem,
  useApiQuery,
  useCommand,
  useMe,
  useToast,
  type Column,
} from '@ta/ui';
import { Ellipsis, MailX, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { reaches, type ListedRole } from './listed-roles';

export function InvitationsCard({ roles }: { roles: ListedRole[] }): ReactNode {
  const { timezone } = useMe().company.settings;
  const toast = useToast();
  const invitations = useApiQuery(invitationsApi.listInvitations, {});
  const resend = useCommand(invitationsApi.resendInvitation, () => toast('Davet yeniden gönderiliyor'));
  const revoke = useCommand(invitationsApi.revokeInvitation, () => toast('Davet iptal edildi'));
  if (invitations.data?.items.length === 0) return null;

  const columns: Column<Invitation>[] = [
    { header: 'E-posta', grow: true, cell: ({ email }) => email },
    { header: 'Rol', from: 'sm', cell: ({ roleName }) => roleName },
    { header: 'Davet eden', from: 'xl', cell: ({ inviterName }) => inviterName },
    { header: 'Gönderildi', from: 'md', cell: ({ sentAt }) => formatMoment(sentAt, timezone) },
    {
      header: 'Durum',
      cell: ({ isExpired }) =>
        isExpired ? <Badge tone="warn">Süresi doldu</Badge> : <Badge tone="info">Bekliyor</Badge>,
    },
    {
      header: 'İşlem',
      exported: [],
      cell: ({ id, email, roleId }) =>
        reaches(roles, roleId) && (
          <Menu trigger={<IconButton icon={Ellipsis} label={`${email} için işlemler`} />}>
            <MenuItem icon={Send} onSelect={() => resend.mutate({ params: { id } })}>
              Yeniden gönder
            </MenuItem>
            <MenuItem danger icon={MailX} onSelect={() => revoke.mutate({ params: { id } })}>
              Daveti iptal et
            </MenuItem>
          </Menu>
        ),
    },
  ];

  return (
    <Card flush title="Bekleyen davetler">
      <Loaded query={invitations}>
        {({ items }) => <ExportableTable label="Bekleyen davetler" columns={columns} rows={items} />}
      </Loaded>
    </Card>
  );
}
