import { rolesApi } from '@ta/contracts';
import { Button, Loaded, Page, Tabs, useApiQuery, useLinkedDialog } from '@ta/ui';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { InvitationsCard } from './invitations-card';
import { InviteDialog } from './invite-dialog';
import { MembersCard } from './members-card';
import { RolesCard } from './roles-card';

export function PeoplePage(): ReactNode {
  const roles = useApiQuery(rolesApi.listRoles, {});
  const [isInviting, setInviting] = useLinkedDialog('invite');

  return (
    <Page
      title="Kullanıcılar ve roller"
      actions={
        <Button variant="primary" icon={UserPlus} disabled={!roles.data} onClick={() => setInviting(true)}>
          Kullanıcı davet et
        </Button>
      }
    >
      <Loaded query={roles}>
        {({ items, ownLevel }) => (
          <>
            <Tabs
              label="Kullanıcılar ve roller"
              tabs={[
                {
                  id: 'members',
                  title: 'Kullanıcılar',
                  content: (
                    <div className="flex flex-col gap-4">
                      <MembersCard roles={items} />
                      <InvitationsCard roles={items} />
                    </div>
                  ),
                },
                {
                  id: 'roles',
                  title: 'Roller ve yetkiler',
                  content: <RolesCard roles={items} ownLevel={ownLevel} />,
                },
              ]}
            />
            {isInviting && <InviteDialog roles={items} onClose={() => setInviting(false)} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
