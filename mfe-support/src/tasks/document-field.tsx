import { DOCUMENT_NAMES, documentsApi, type DocumentRow } from '@ta/contracts';
import { Combobox, Field, queryKeyOf, useApi, useCan } from '@ta/ui';
import { useState, type ReactNode } from 'react';

const OPTION_COUNT = 8;

const nameOf = ({ type, direction, number }: DocumentRow): string =>
  `${DOCUMENT_NAMES[type][direction]} ${number ?? '(taslak)'}`;

export function DocumentField({ initialName = '' }: { initialName?: string }): ReactNode {
  const api = useApi();
  const [name, setName] = useState(initialName);
  if (!useCan()(documentsApi.listDocuments)) return null;
  return (
    <Field name="documentId" label="İlgili belge">
      {({ value, onChange, ...control }) => (
        <Combobox<DocumentRow>
          {...control}
          placeholder="Belge no ya da cari yazın"
          text={value ? name : ''}
          searchKey={queryKeyOf(documentsApi.listDocuments, 'task')}
          search={async (q, signal) =>
            (await api(documentsApi.listDocuments, { query: { q, limit: OPTION_COUNT } }, { signal })).items
          }
          renderOption={(option) => (
            <span className="min-w-0">
              <span className="block truncate font-medium">{nameOf(option)}</span>
              <span className="block truncate text-xs text-faint">{option.party.name}</span>
            </span>
          )}
          onPick={(picked) => {
            setName(picked ? nameOf(picked) : '');
            onChange(picked?.id ?? '');
          }}
        />
      )}
    </Field>
  );
}
