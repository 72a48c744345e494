import { documentPapersApi, type Receipt } from '@ta/contracts';
import { Button, Loaded, Page, Segmented, useApiQuery, useUrlState } from '@ta/ui';
import { Printer } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { A4Sheet, RollSheet } from './sheets';

const SIZES = [
  { value: 'a4', label: 'A4' },
  { value: '80mm', label: '80 mm' },
];

export default function ReceiptPage(): ReactNode {
  const { id = '' } = useParams();
  const [{ size }, updateUrl] = useUrlState();
  const receipt = useApiQuery(documentPapersApi.getReceipt, { params: { id } });
  const isRoll = size === '80mm';

  const actions = (
    <>
      <Segmented
        label="Kâğıt"
        choices={SIZES}
        value={isRoll ? '80mm' : 'a4'}
        onChange={(value) => updateUrl({ size: value })}
      />
      <Button variant="primary" icon={Printer} disabled={!receipt.data} onClick={() => window.print()}>
        Yazdır
      </Button>
    </>
  );
  return (
    <>
      <div className="mb-4 print:hidden">
        <Page
          title="Yazdırma önizlemesi"
          back={{ to: `/sales/${id}`, label: 'Belgeye dön' }}
          actions={actions}
        >
          {null}
        </Page>
      </div>
      <Loaded query={receipt}>{(data) => <Preview receipt={data} isRoll={isRoll} />}</Loaded>
    </>
  );
}

function Preview({ receipt, isRoll }: { receipt: Receipt; isRoll: boolean }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);

  // A roll has no fixed length, so its page is made as long as the receipt.
  useEffect(() => {
    const sheet = new CSSStyleSheet();
    const length = (frame.current?.firstElementChild?.clientHeight ?? 0) + 24;
    sheet.replaceSync(
      `@page { ${isRoll ? `size: 80mm ${length}px; margin: 0` : 'size: A4; margin: 14mm'} } @media print { body { background: #fff } }`,
    );
    document.adoptedStyleSheets.push(sheet);
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((adopted) => adopted !== sheet);
    };
  }, [receipt, isRoll]);

  return (
    <div ref={frame} tabIndex={0} className="overflow-x-auto pb-8 print:overflow-visible print:pb-0">
      {isRoll ? <RollSheet {...receipt} /> : <A4Sheet {...receipt} />}
    </div>
  );
}
