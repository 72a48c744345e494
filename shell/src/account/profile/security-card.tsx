import { totpApi, type Security } from '@ta/contracts';
import { Badge, Button, Card, useApi, useMe, useToast } from '@ta/ui';
import { KeyRound, ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ProofDialog } from '../totp/proof-dialog';
import { RecoveryCodesDialog } from '../totp/recovery-codes-dialog';
import { SetupDialog } from '../totp/setup-dialog';
import { SettingRow } from './setting-row';

export function SecurityCard({ totp }: Pick<Security, 'totp'>): ReactNode {
  const api = useApi();
  const { emailVerified } = useMe();
  const toast = useToast();
  const navigate = useNavigate();
  /** A dialog's name, or new recovery codes to show. */
  const [open, setOpen] = useState<'setup' | 'renew' | 'stop' | string[] | null>(null);
  const close = (): void => setOpen(null);

  return (
    <Card flush title="Güvenlik">
      <ul className="divide-y">
        <SettingRow
          icon={KeyRound}
          title="Şifre"
          description="Değiştirdiğinizde diğer cihazlardaki oturumlarınız kapanır."
        >
          <Button size="sm" onClick={() => void navigate('/change-password')}>
            Şifreyi değiştir
          </Button>
        </SettingRow>
        <SettingRow
          icon={ShieldCheck}
          title="İki adımlı doğrulama"
          badge={totp ? <Badge tone="good">Açık</Badge> : <Badge>Kapalı</Badge>}
          description={
            totp
              ? `${totp.recoveryCodesLeft} kurtarma kodunuz kaldı.`
              : `Girişte şifrenizle birlikte telefonunuzdaki uygulamanın kodu da sorulur.${emailVerified ? '' : ' Önce e-posta adresinizin doğrulanması gerekir.'}`
          }
        >
          {totp ? (
            <>
              <Button size="sm" onClick={() => setOpen('renew')}>
                Kodları yenile
              </Button>
              <Button size="sm" variant="danger" onClick={() => setOpen('stop')}>
                Devre dışı bırak
              </Button>
            </>
          ) : (
            <Button size="sm" disabled={!emailVerified} onClick={() => setOpen('setup')}>
              Etkinleştir
            </Button>
          )}
        </SettingRow>
      </ul>

      {open === 'setup' && <SetupDialog onDone={setOpen} onClose={close} />}
      {open === 'renew' && (
        <ProofDialog
          title="Kurtarma kodlarını yenile"
          effect="Elinizdeki kurtarma kodları geçersiz olur ve yerine yenileri verilir."
          submitLabel="Yenile"
          save={async (body) => setOpen((await api(totpApi.renewRecoveryCodes, { body })).recoveryCodes)}
          onClose={close}
        />
      )}
      {open === 'stop' && (
        <ProofDialog
          title="İki adımlı doğrulamayı kapat"
          effect="Hesabınıza yalnızca şifrenizle girilebilir; kurtarma kodlarınız silinir."
          submitLabel="Devre dışı bırak"
          save={async (body) => {
            await api(totpApi.stopTotp, { body });
            toast('İki adımlı doğrulama kapatıldı', 'good');
            close();
          }}
          onClose={close}
        />
      )}
      {Array.isArray(open) && <RecoveryCodesDialog codes={open} onClose={close} />}
    </Card>
  );
}
