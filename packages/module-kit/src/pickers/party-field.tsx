import { balancesApi, partiesApi, type Party, type PartyRole } from '@ta/contracts';
import { formatMoney } from '@ta/domain';
import {
  Combobox,
  Field,
  isZero,
  queryKeyOf,
  splitField,
  useApi,
  useApiQuery,
  useCan,
  type ComboboxProps,
  type FieldProps,
} from '@ta/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { newPartyTitle, QuickParty } from './quick-party';

const OPTION_COUNT = 8;

interface PartyFieldProps
  extends FieldProps, Pick<ComboboxProps<Party>, 'autoFocus' | 'dense' | 'disabled' | 'moveOn'> {
  /** Offers only parties with this role. */
  partyRole?: PartyRole;
  /** Offers to add a missing party in that role, to a user who may. */
  quickAdd?: boolean;
  onPick?: (party: Party | null) => void;
}

/** A form field that holds a party's id, and shows the party's balance beneath. */
export function PartyField({ partyRole: role, quickAdd, onPick, ...props }: PartyFieldProps): ReactNode {
  const [field, box] = splitField(props);
  const api = useApi();
  const queryClient = useQueryClient();
  const id = useWatch<Record<string, string | undefined>>({ name: field.name }) ?? '';
  const party = useApiQuery(partiesApi.getParty, { params: { id } }, { enabled: id !== '' });
  const mayAdd = useCan()(partiesApi.createParty) && quickAdd;
  const [adding, setAdding] = useState<{ name: string; pick: (party: Party) => void } | null>(null);

  return (
    <>
      <Field {...field} hint={id ? <BalanceHint partyId={id} /> : field.hint}>
        {({ value, onChange, ...control }) => (
          <Combobox<Party>
            {...box}
            {...control}
            placeholder="Unvan, kod ya da vergi no yazın"
            text={value ? (party.data?.name ?? '') : ''}
            searchKey={queryKeyOf(partiesApi.listParties, role)}
            search={async (q, signal) =>
              (await api(partiesApi.listParties, { query: { q, role, limit: OPTION_COUNT } }, { signal }))
                .items
            }
            renderOption={(option) => (
              <>
                <span className="min-w-0 flex-1 truncate font-medium">{option.name}</span>
                <span className="shrink-0 text-xs text-faint">
                  {[option.address.city, option.code].filter(Boolean).join(' · ')}
                </span>
              </>
            )}
            create={
              mayAdd && role
                ? { label: newPartyTitle(role), onCreate: (name, pick) => setAdding({ name, pick }) }
                : undefined
            }
            onPick={(picked) => {
              if (picked)
                queryClient.setQueryData(
                  queryKeyOf(partiesApi.getParty, { params: { id: picked.id } }),
                  picked,
                );
              onChange(picked?.id ?? '');
              onPick?.(picked);
            }}
          />
        )}
      </Field>
      {adding && role && (
        <QuickParty
          name={adding.name}
          partyRole={role}
          onClose={() => setAdding(null)}
          onSaved={(saved) => {
            setAdding(null);
            adding.pick(saved);
          }}
        />
      )}
    </>
  );
}

function BalanceHint({ partyId }: { partyId: string }): ReactNode {
  const isAllowed = useCan()(balancesApi.getPartyBalance);
  const { data, isError } = useApiQuery(
    balancesApi.getPartyBalance,
    { params: { id: partyId } },
    { enabled: isAllowed },
  );
  if (!isAllowed) return null;
  if (!data) return isError ? 'Bakiye yüklenemedi' : 'Bakiye yükleniyor…';
  if (isZero(data.balance)) return 'Bakiyesi yok';

  const unsigned = (amount: string): string => formatMoney(amount.replace('-', ''));
  return (
    <>
      Bakiye: {unsigned(data.balance)} {data.balance.startsWith('-') ? 'alacaklı' : 'borçlu'}
      {!isZero(data.overdue) && <span className="text-warn"> · vadesi geçen {unsigned(data.overdue)}</span>}
    </>
  );
}
