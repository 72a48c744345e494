import { partiesApi, PARTY_ROLE_OF, type InboxDetail, type Party } from '@ta/contracts';
import { isTaxNumber } from '@ta/domain';
import { Button, Combobox, queryKeyOf, useApi, useApiQuery, useCan, useCommand } from '@ta/ui';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { lower, SIDES } from '../kinds';
import { useChoose } from './use-choose';

/** The party found by its tax number, another one, or a new one with the file's details. */
export function PartyMatch({ entry }: { entry: InboxDetail }): ReactNode {
  const { id, party, counterpart, direction } = entry;
  const [role, roleName] = [PARTY_ROLE_OF[direction], SIDES[direction].party];
  const api = useApi();
  const can = useCan();
  const choose = useChoose(id);
  const create = useCommand(partiesApi.createParty, (created) => choose({ partyId: created.id }));
  const taxNumber = isTaxNumber(counterpart.taxNumber ?? '') ? counterpart.taxNumber : null;

  return (
    <div className="flex flex-col gap-2 text-table">
      <label className="flex flex-col gap-1.5 font-medium text-muted">
        {roleName} kartı
        <Combobox<Party>
          placeholder="Unvan, kod ya da vergi no yazın"
          text={party?.name ?? ''}
          searchKey={queryKeyOf(partiesApi.listParties, role)}
          search={async (q, signal) =>
            (await api(partiesApi.listParties, { query: { q, role, limit: 8 } }, { signal })).items
          }
          renderOption={({ name }) => <span className="truncate font-medium">{name}</span>}
          onPick={(picked) => choose({ partyId: picked?.id ?? null })}
        />
      </label>
      {!party && <p className="text-muted">Bu vergi numarasıyla kayıtlı bir cari yok.</p>}
      {!party && can(partiesApi.createParty) && (
        <Button
          icon={UserPlus}
          busy={create.isPending}
          onClick={() => create.mutate({ body: { ...counterpart, taxNumber, roles: [role] } })}
        >
          Faturadaki bilgilerle {lower(roleName)} aç
        </Button>
      )}
      {party?.archived && (
        <p className="text-warn">Bu cari arşivde. Arşivden çıkarın ya da başka bir cari seçin.</p>
      )}
      {party && !party.archived && !party.hasRole && <MissingRole partyId={party.id} entry={entry} />}
    </div>
  );
}

function MissingRole({ partyId, entry: { direction } }: { partyId: string; entry: InboxDetail }): ReactNode {
  const params = { id: partyId };
  const { data: party } = useApiQuery(partiesApi.getParty, { params });
  const update = useCommand(partiesApi.updateParty);
  const mayUpdate = useCan()(partiesApi.updateParty);
  return (
    <>
      <p className="text-warn">Bu cari {lower(SIDES[direction].party)} olarak işaretli değil.</p>
      {party && mayUpdate && (
        <Button
          busy={update.isPending}
          onClick={() =>
            update.mutate({ params, body: { roles: [...party.roles, PARTY_ROLE_OF[direction]] } })
          }
        >
          {SIDES[direction].party} olarak da işaretle
        </Button>
      )}
    </>
  );
}
