import { privacyApi, RETENTION_NAMES, type Person, type PersonKind, type Retention } from '@ta/contracts';
import { Checkbox, ConfirmDialog, Loaded, Notice, useApiQuery, useCommand, useToast } from '@ta/ui';
import { useState, type ReactNode } from 'react';

const EFFECTS: Record<PersonKind, [erased: string, kept: Retention[]]> = {
  party: [
    'Cari kartı boşaltılıp arşivlenir; görüşme notları, destek yazışmaları ve bunların ekleri silinir.',
    ['documents', 'books'],
  ],
  contact: ['Carinin yetkilileri arasından silinir.', ['documents', 'books']],
  lead: ['İletişim bilgileri ve görüşme notları silinir.', []],
  employee: ['Kimlik, iletişim ve banka bilgileri ile izin notları silinir.', ['payroll', 'books']],
  user: [
    'Hesabı kapatılır; başka bir şirkette de kullanılıyorsa yalnızca bu şirketten çıkarılır.',
    ['documents', 'books', 'payroll'],
  ],
};

export function AnonymiseDialog({
  person: { kind, id, name },
  onClose,
}: {
  person: Person;
  onClose: () => void;
}): ReactNode {
  const toast = useToast();
  const [isSure, setSure] = useState(false);
  const anonymise = useCommand(privacyApi.anonymisePerson, ({ alias, finishedAt }) => {
    toast(finishedAt ? `Kişi artık “${alias}” olarak görünüyor` : 'Anonimleştirme arka planda sürüyor');
    onClose();
  });
  const review = useApiQuery(
    privacyApi.getPersonReview,
    { params: { kind, id } },
    { enabled: !anonymise.isPending },
  );
  const [erased, kept] = EFFECTS[kind];
  return (
    <ConfirmDialog
      danger
      title={`${name} anonimleştirilsin mi?`}
      confirmLabel="Anonimleştir"
      busy={anonymise.isPending}
      disabled={!isSure || review.data?.obstacles.length !== 0}
      onConfirm={() => anonymise.mutate({ body: { kind, id } })}
      onClose={onClose}
    >
      <Loaded query={review}>
        {({ obstacles, namesakes }) =>
          obstacles.length > 0 ? (
            <Notice tone="warn">Şimdilik anonimleştirilemez. {obstacles.join(' ')}</Notice>
          ) : (
            <div className="grid gap-3">
              <p>
                {erased} Adı, diğer kayıtlardan ve işlem geçmişinden çıkarılır; onu anan e-postalar silinir.
              </p>
              {kept.length > 0 && (
                <div>
                  <p className="font-medium text-ink">Yasa gereği olduğu gibi saklananlar</p>
                  <ul className="mt-1 list-disc pl-5">
                    {kept.map((reason) => (
                      <li key={reason}>{RETENTION_NAMES[reason]}</li>
                    ))}
                  </ul>
                </div>
              )}
              {namesakes.length > 0 && (
                <Notice tone="warn">
                  Aynı ad ya da iletişim bilgisi şu kayıtlarda da var: {namesakes.join(', ')}. Ortak bilgiler
                  yalnızca bu kişiye bağlı kayıtlardan silinir. Aynı kişiyse onları da anonimleştirin.
                </Notice>
              )}
              <Checkbox
                label="Bu işlemin geri alınamayacağını biliyorum"
                checked={isSure}
                onChange={({ target }) => setSure(target.checked)}
              />
            </div>
          )
        }
      </Loaded>
    </ConfirmDialog>
  );
}
