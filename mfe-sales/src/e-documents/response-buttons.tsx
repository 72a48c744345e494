import { eDocumentsApi, MAX_UPLOAD_BYTES, SENDING_STATUS_NAMES, UPLOAD_TOO_LARGE } from '@ta/contracts';
import { Button, useCommand, useToast } from '@ta/ui';
import { RefreshCw, Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';

/** The two ways a buyer's answer arrives: as a file from the user, or from the integrator. */
export function ResponseButtons({ hasIntegrator }: { hasIntegrator: boolean }): ReactNode {
  const toast = useToast();
  const picker = useRef<HTMLInputElement>(null);
  const upload = useCommand(eDocumentsApi.readApplicationResponse, ({ number, status }) =>
    toast(`${number}: ${SENDING_STATUS_NAMES[status]}`),
  );
  const collect = useCommand(eDocumentsApi.collectResponses, ({ read, refused: [first, ...others] }) => {
    if (read > 0 || !first) toast(read > 0 ? `${read} yanıt okundu` : 'Bekleyen yanıt yok');
    if (first) {
      const rest = others.length > 0 ? ` ve ${others.length} dosya daha` : '';
      toast(`${first.name}${rest} okunamadı. ${first.reason}`, 'bad');
    }
  });

  async function read(file: File): Promise<void> {
    if (file.size > MAX_UPLOAD_BYTES) toast(UPLOAD_TOO_LARGE, 'bad');
    else upload.mutate({ body: new Uint8Array(await file.arrayBuffer()) });
  }

  return (
    <>
      {hasIntegrator && (
        <Button icon={RefreshCw} busy={collect.isPending} onClick={() => collect.mutate({})}>
          Yanıtları al
        </Button>
      )}
      <Button icon={Upload} busy={upload.isPending} onClick={() => picker.current?.click()}>
        Kabul / ret yanıtı yükle
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".xml"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) void read(target.files[0]);
          target.value = '';
        }}
      />
    </>
  );
}
