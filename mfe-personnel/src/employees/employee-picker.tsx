import { employeesApi, type Employee } from '@ta/contracts';
import { Combobox, Field, queryKeyOf, useApi, useApiQuery, useMe } from '@ta/ui';
import { useState, type ReactNode } from 'react';

const OPTION_COUNT = 8;

/** The caller's own record, if they work here now. */
export function useOwnEmployee(): Employee | undefined {
  const query = { status: 'active', userId: useMe().id } as const;
  return useApiQuery(employeesApi.listEmployees, { query }).data?.items[0];
}

/** Holds a present employee's id in `employeeId`. */
export function EmployeePicker(): ReactNode {
  const api = useApi();
  const [pickedName, setPickedName] = useState('');
  return (
    <Field name="employeeId" label="Çalışan">
      {({ value, onChange, ...control }) => (
        <Combobox<Employee>
          {...control}
          placeholder="Ad ya da departman yazın"
          text={value ? pickedName : ''}
          searchKey={queryKeyOf(employeesApi.listEmployees, 'picker')}
          search={async (q, signal) =>
            (
              await api(
                employeesApi.listEmployees,
                { query: { q, status: 'active', limit: OPTION_COUNT } },
                { signal },
              )
            ).items
          }
          renderOption={({ name, department }) => (
            <>
              <span className="min-w-0 flex-1 truncate font-medium">{name}</span>
              <span className="shrink-0 text-xs text-faint">{department}</span>
            </>
          )}
          onPick={(picked) => {
            setPickedName(picked?.name ?? '');
            onChange(picked?.id ?? '');
          }}
        />
      )}
    </Field>
  );
}
