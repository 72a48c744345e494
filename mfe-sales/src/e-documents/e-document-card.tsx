import {
  E_PROFILE_NAMES,
  E_TYPE_NAMES,
  eDocumentsApi,
  isUnsent,
  partiesApi,
  SENDING_STATUS_NAMES,
  type EDocument,
  type SendingStep,
} from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import {
  Button,
  ButtonLink,
  Card,
  Facts,
  Loaded,
  Notice,
  useApi,
  useApiQuery,
  useCan,
  useCommand,
  useDownload,
  useMe,
  useToast,
} from '@ta/ui';
import { ClipboardCheck, Download, Pencil, Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DETAIL_TITLES, DetailsDialog } from './details-dialog';
import { ResultDialog } from './result-dialog';
import { SendingBadge } from './sending-badge';

const SOURCES: Record<SendingStep['source'], string> = {
  user: 'elle kaydetti',
  integrator: 'aktardı',
  response: 'yanıt dosyasından okuttu',
};

export function EDocumentCard({ id }: { id: string }): ReactNode {
  const query = useApiQuery(eDocumentsApi.getEDocument, { params: { id } });
  if (query.data?.eDocument === null) return null;
  return (
    <Card title="e-Belge" actions={query.data && <SendingBadge eDocument={query.data.eDocument} />}>
      <Loaded query={query}>
        {({ eDocument }) =>
          eDocument && (
            <div className="flex flex-col gap-3">
              <Facts
                facts={[
                  ['Tür', `${E_PROFILE_NAMES[eDocument.profile]} · ${E_TYPE_NAMES[eDocument.typeCode]}`],
                  ['ETTN', eDocument.ettn],
                ]}
              />
              <Advice eDocument={eDocument} />
              <Actions eDocument={eDocument} />
              <Steps history={eDocument.history} />
            </div>
          )
        }
      </Loaded>
    </Card>
  );
}

function Advice({ eDocument: { faults, status, isCancelled } }: { eDocument: EDocument }): ReactNode {
  if (isCancelled) {
    if (isUnsent(status) || status === 'rejected') return null;
    return (
      <Notice tone="warn">Buradaki iptal GİB'e bildirilmez; belgeyi entegratörünüzde de iptal edin.</Notice>
    );
  }
  if (status === 'rejected') {
    return <Notice tone="warn">Fatura, siz iptal edene kadar stokta ve cari hesapta geçerli kalır.</Notice>;
  }
  if (faults.length > 0) {
    return (
      <ul aria-label="Eksikler" className="flex list-disc flex-col gap-1 pl-4 text-table text-muted">
        {faults.map(({ path, message }) => (
          <li key={path}>{message}.</li>
        ))}
      </ul>
    );
  }
  return (
    isUnsent(status) && (
      <p className="text-xs text-muted">
        XML imzasızdır. Entegratörünüz mühürleyip gönderince geçerli e-belge olur.
      </p>
    )
  );
}

function Actions({ eDocument }: { eDocument: EDocument }): ReactNode {
  const { id, type, number, partyId, faults, details, status, isCancelled, nextStatuses } = eDocument;
  const [api, can, toast] = [useApi(), useCan(), useToast()];
  const [dialog, setDialog] = useState<'details' | 'result' | null>(null);
  const integrator = useApiQuery(eDocumentsApi.getEDocumentSettings, {}).data?.integrator;
  const xml = useDownload(eDocumentsApi.getDocumentUbl);
  const send = useCommand(eDocumentsApi.sendEDocument, () => toast('XML aktarıldı'));
  const params = { id };
  const close = (): void => setDialog(null);

  const mayChange = can(eDocumentsApi.sendEDocument) && isUnsent(status) && !isCancelled;
  const lacks = (field: RegExp): boolean => !isCancelled && faults.some(({ path }) => field.test(path));
  const hasDetails = lacks(/^(eDocument|lines)\./) || Object.values(details).some(Boolean);

  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {lacks(/^company$/) && can(eDocumentsApi.changeEDocumentSettings) && (
        <ButtonLink size="sm" to="/settings">
          Şirket bilgileri
        </ButtonLink>
      )}
      {lacks(/^partyId$/) && can(partiesApi.updateParty) && (
        <ButtonLink size="sm" to={`/modules/customers/edit/${partyId}`}>
          Cariyi düzenle
        </ButtonLink>
      )}
      {faults.length === 0 && (
        <Button
          size="sm"
          icon={Download}
          busy={xml.isPending}
          onClick={() => xml.mutate({ args: { params }, name: `${number}.xml` })}
        >
          XML indir
        </Button>
      )}
      {faults.length === 0 && mayChange && integrator && (
        <Button
          size="sm"
          icon={Send}
          title={integrator}
          busy={send.isPending}
          onClick={() => send.mutate({ params })}
        >
          Entegratöre aktar
        </Button>
      )}
      {nextStatuses.length > 0 && can(eDocumentsApi.recordSendingResult) && (
        <Button size="sm" icon={ClipboardCheck} onClick={() => setDialog('result')}>
          Sonucu kaydet
        </Button>
      )}
      {mayChange && hasDetails && (
        <Button size="sm" icon={Pencil} onClick={() => setDialog('details')}>
          {DETAIL_TITLES[type]}
        </Button>
      )}
      {dialog === 'result' && <ResultDialog eDocument={eDocument} onClose={close} />}
      {dialog === 'details' && (
        <DetailsDialog
          document={eDocument}
          known={details}
          submitLabel="Kaydet"
          save={(body) => api(eDocumentsApi.completeEDocument, { params, body })}
          onDone={close}
          onClose={close}
        />
      )}
    </div>
  );
}

function Steps({ history }: Pick<EDocument, 'history'>): ReactNode {
  const { timezone } = useMe().company.settings;
  if (history.length === 0) return null;
  return (
    <ol aria-label="Gönderim geçmişi" className="flex flex-col gap-2.5 border-t pt-3 text-table">
      {history.toReversed().map(({ at, status, source, actor, note }, index) => (
        <li key={index} className="break-words">
          {SENDING_STATUS_NAMES[status]}
          {note && `: ${note}`}
          <div className="text-xs text-muted tabular-nums">
            {formatMoment(at, timezone)} · {actor ?? 'Sistem'} {SOURCES[source]}
          </div>
        </li>
      ))}
    </ol>
  );
}
