import { companyApi, NewCompany } from '@ta/contracts';
import {
  Badge,
  Dialog,
  Form,
  FormActions,
  Loaded,
  Menu,
  MenuItem,
  MenuSeparator,
  TextField,
  useApi,
  useApiForm,
  useApiQuery,
  useMe,
} from '@ta/ui';
import { Building2, Check, ChevronsUpDown, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { switchCompany } from '../host/tab-company';

export function CompanySwitcher(): ReactNode {
  const { company } = useMe();
  const [isFounding, setFounding] = useState(false);
  return (
    <>
      <Menu
        align="start"
        trigger={
          <button
            type="button"
            title="Şirket değiştir"
            className="flex h-8 min-w-0 items-center gap-2 rounded-lg px-2 text-sm font-medium hover:bg-hover lg:-ml-2"
          >
            {company.logoURL && (
              <img src={company.logoURL} alt="" className="size-6 shrink-0 rounded bg-white object-contain" />
            )}
            <span className="truncate">{company.name}</span>
            <ChevronsUpDown aria-hidden className="size-3.5 shrink-0 text-faint" />
          </button>
        }
      >
        <CompanyItems currentId={company.id} />
        <MenuSeparator />
        <MenuItem icon={Plus} onSelect={() => setFounding(true)}>
          Yeni şirket kur
        </MenuItem>
      </Menu>
      {isFounding && <FoundCompanyDialog onClose={() => setFounding(false)} />}
    </>
  );
}

function CompanyItems({ currentId }: { currentId: string }): ReactNode {
  return (
    <Loaded query={useApiQuery(companyApi.listOwnCompanies, {})}>
      {({ items }) =>
        items.map(({ id, name, roleName, isActive }) => (
          <MenuItem
            key={id}
            icon={id === currentId ? Check : Building2}
            onSelect={() => id !== currentId && switchCompany(id)}
          >
            <span className="flex-1 truncate">{name}</span>
            {isActive ? (
              <span className="text-xs text-muted">{roleName}</span>
            ) : (
              <Badge tone="bad">Askıda</Badge>
            )}
          </MenuItem>
        ))
      }
    </Loaded>
  );
}

function FoundCompanyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const api = useApi();
  const form = useApiForm({
    schema: NewCompany,
    defaultValues: { name: '' },
    warnOnLeave: false,
    save: (body) => api(companyApi.foundOwnCompany, { body }),
    onSaved: ({ id }) => {
      onClose();
      switchCompany(id);
    },
  });
  return (
    <Dialog title="Yeni şirket kur" onClose={onClose}>
      <Form form={form}>
        <TextField
          name="name"
          label="Şirket adı"
          hint="Carileri, stoku ve defterleri ayrı tutulur. Her sekmede başka bir şirketle çalışabilirsiniz."
          autoFocus
        />
        <FormActions form={form} submitLabel="Şirketi kur" cancel={onClose} />
      </Form>
    </Dialog>
  );
}
