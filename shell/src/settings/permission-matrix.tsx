import { ACTION_NAMES, ACTIONS, covers, nameGrant, RESOURCE_NAMES, RESOURCES } from '@ta/contracts';
import { cx, Field, useMe } from '@ta/ui';
import type { ReactNode } from 'react';

const COLUMNS = ['*', ...ACTIONS] as const;

/** The top row has only two wildcards: everything, and viewing everything. */
function grantAt(resource: string, action: string): string | null {
  if (resource !== '*') return `${resource}:${action}`;
  return { '*': '*', view: '*:view' }[action] ?? null;
}

interface MatrixProps {
  label: string;
  grants: readonly string[];
  /** Left out, the matrix only shows. */
  onChange?: (grants: string[]) => void;
}

export function PermissionMatrix({ label, grants, onChange }: MatrixProps): ReactNode {
  const { permissions: own } = useMe();

  function box(grant: string | null): ReactNode {
    if (grant === null) return null;
    const others = grants.filter((held) => held !== grant);
    const isLocked = !onChange || covers(others, grant) || !covers(own, grant);
    return (
      <label className={cx('flex h-8 items-center justify-center', !isLocked && 'cursor-pointer')}>
        <input
          type="checkbox"
          aria-label={nameGrant(grant)}
          className="size-4 accent-accent"
          checked={covers(grants, grant)}
          disabled={isLocked}
          onChange={({ target }) =>
            onChange?.(target.checked ? [...others.filter((held) => !covers([grant], held)), grant] : others)
          }
        />
      </label>
    );
  }

  return (
    <div className="overflow-x-auto rounded-lg border">
      <table aria-label={label} className="w-full text-xs sm:text-table">
        <thead className="bg-raised text-muted">
          <tr>
            <th className="h-8 px-2 text-left font-medium sm:px-3">Bölüm</th>
            {COLUMNS.map((action) => (
              <th key={action} className="font-medium max-sm:py-2 sm:w-24">
                <span className="max-sm:rotate-180 max-sm:[writing-mode:vertical-rl] inline-block px-2.5">
                  {action === '*' ? 'Tümü' : ACTION_NAMES[action]}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(['*', ...RESOURCES] as const).map((resource) => (
            <tr key={resource} className="border-t hover:bg-hover">
              <th
                scope="row"
                className={cx('px-2 text-left sm:px-3', resource === '*' ? 'font-semibold' : 'font-normal')}
              >
                {resource === '*' ? 'Tüm bölümler' : RESOURCE_NAMES[resource]}
              </th>
              {COLUMNS.map((action) => (
                <td key={action}>{box(grantAt(resource, action))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function PermissionsField({ name }: { name: string }): ReactNode {
  return (
    <Field<string[]>
      name={name}
      label="Yetkiler"
      hint="Yalnızca kendinizde olan yetkileri verebilirsiniz. Ekleme ve düzenleme ekranları görüntüleme yetkisi de ister. Maaşları yalnızca “Bordro ve maaş: Yönetme” açar."
    >
      {({ value, onChange }) => <PermissionMatrix label="Yetkiler" grants={value} onChange={onChange} />}
    </Field>
  );
}

/** A list of grants in a few words, for a table's cell. */
export function summariseGrants(grants: readonly string[]): string {
  return grants.map(nameGrant).join(', ') || 'Yetki yok';
}
