import { partyUpkeepApi, Refusal, type Party, type PartyDuplicate, type PartyInput } from '@ta/contracts';
import { Notice, TextLink, useApi, useApiQuery, useDebounced } from '@ta/ui';
import { useRef, type ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';

interface Identity {
  name: string;
  taxNumber?: string | null;
}

export interface DuplicateCheck {
  matches: PartyDuplicate[];
  /** Call it before saving. It stops the save once if there is a match that the user has not been shown. */
  confirm: (typed: Identity) => Promise<void>;
  submitLabel: string;
}

/** Warns of a party that is already there. An edited party is asked only about what was changed. */
export function useDuplicateCheck(
  control: Control<PartyInput, unknown, PartyInput>,
  editing?: Party,
): DuplicateCheck {
  const api = useApi();
  const stoppedFor = useRef<PartyDuplicate[]>([]);
  const clearedFor = useRef<string | null>(null);
  const [name, taxNumber] = useWatch({ control, name: ['name', 'taxNumber'] });
  const queryOf = (typed: Identity): { name: string; taxNumber: string; exceptId?: string } => ({
    name: typed.name === editing?.name ? '' : typed.name.slice(0, 200),
    taxNumber: typed.taxNumber === editing?.taxNumber ? '' : (typed.taxNumber ?? '').slice(0, 20),
    exceptId: editing?.id,
  });
  const query = queryOf({ name: useDebounced(name, 300), taxNumber: useDebounced(taxNumber, 300) });
  const matches =
    useApiQuery(partyUpkeepApi.findDuplicates, { query }, { keepPrevious: true }).data?.items ?? [];

  async function confirm(typed: Identity): Promise<void> {
    const identity = JSON.stringify(queryOf(typed));
    // After a lost reply the match would be this very party, and the repeat is safe under its key.
    if (clearedFor.current === identity) return;
    const { items } = await api(partyUpkeepApi.findDuplicates, { query: queryOf(typed) });
    const seen = new Set([...matches, ...stoppedFor.current].map(({ id }) => id));
    const unseen = items.find(({ id }) => !seen.has(id));
    if (!unseen) {
      clearedFor.current = identity;
      return;
    }
    stoppedFor.current = items;
    throw new Refusal(
      409,
      'party/duplicate',
      `Henüz kaydedilmedi: ${unseen.name} zaten kayıtlı. Farklı bir cariyse yeniden kaydedin.`,
    );
  }

  return { matches, confirm, submitLabel: matches.length > 0 ? 'Yine de kaydet' : 'Kaydet' };
}

export function DuplicateNotice({
  matches,
  className,
}: {
  matches: PartyDuplicate[];
  className?: string;
}): ReactNode {
  if (matches.length === 0) return null;
  return (
    <Notice tone="warn" className={className}>
      <p className="font-medium">Bu cari zaten kayıtlı olabilir</p>
      <ul className="mt-1 text-table">
        {matches.map(({ id, code, name, reason, archived }) => (
          <li key={id}>
            <TextLink to={`/modules/customers/${id}`} target="_blank" className="underline">
              {name}
            </TextLink>{' '}
            · {code} · {reason === 'taxNumber' ? 'aynı vergi numarası' : 'aynı unvan'}
            {archived && ' · arşivde'}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
