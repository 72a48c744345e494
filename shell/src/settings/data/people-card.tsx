import { fileNameOf, PERSON_KIND_NAMES, privacyApi, type Person } from '@ta/contracts';
import {
  Badge,
  Button,
  Card,
  EmptyState,
  Loaded,
  SearchBox,
  Toolbar,
  useApiQuery,
  useDownload,
} from '@ta/ui';
import { Download, SearchX, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AnonymiseDialog } from './anonymise-dialog';

function PersonRow({ person, onAnonymise }: { person: Person; onAnonymise: () => void }): ReactNode {
  const { kind, id, name, detail } = person;
  const download = useDownload(privacyApi.downloadPersonArchive);
  const fileName = fileNameOf({ title: name, reference: 'kişisel verileri' }, 'zip');
  return (
    <li className="flex flex-wrap items-center gap-2 px-4 py-2.5 text-table">
      <span className="min-w-0 flex-1 basis-56">
        <span className="flex items-center gap-2">
          <span className="truncate font-medium">{name}</span>
          <Badge>{PERSON_KIND_NAMES[kind]}</Badge>
        </span>
        <span className="block truncate text-muted">{detail}</span>
      </span>
      <Button
        size="sm"
        icon={Download}
        busy={download.isPending}
        onClick={() => download.mutate({ args: { params: { kind, id } }, name: fileName })}
      >
        Verilerini indir
      </Button>
      <Button size="sm" icon={UserX} onClick={onAnonymise}>
        Anonimleştir
      </Button>
    </li>
  );
}

export function PeopleCard(): ReactNode {
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState<Person | null>(null);
  const q = typed.trim();
  const people = useApiQuery(
    privacyApi.searchPeople,
    { query: { q } },
    { enabled: q !== '', keepPrevious: true },
  );
  return (
    <Card
      flush
      title="Kişisel veriler (KVKK)"
      description="Verilerini isteyen ya da silinmesini talep eden kişiyi adıyla arayın: şahıs cariler, cari yetkilileri, aday müşteriler, çalışanlar ve kullanıcılar. Başvuruyu 30 gün içinde yanıtlamanız gerekir."
    >
      <div className="*:border-b-0">
        <Toolbar>
          <SearchBox placeholder="Ad soyad" value={typed} onChange={setTyped} />
        </Toolbar>
      </div>
      {q && (
        <Loaded query={people}>
          {({ items }) =>
            items.length === 0 ? (
              <EmptyState
                icon={SearchX}
                title="Bu adda bir kişi yok"
                description="Vergi kimlik numarası olan şirketler burada listelenmez."
              />
            ) : (
              <ul aria-label="Bulunan kişiler" className="divide-y border-t">
                {items.map((person) => (
                  <PersonRow
                    key={`${person.kind}:${person.id}`}
                    person={person}
                    onAnonymise={() => setChosen(person)}
                  />
                ))}
              </ul>
            )
          }
        </Loaded>
      )}
      {chosen && <AnonymiseDialog person={chosen} onClose={() => setChosen(null)} />}
    </Card>
  );
}
