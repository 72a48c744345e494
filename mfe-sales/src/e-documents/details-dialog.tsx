import {
  EDocumentDetails,
  eDocumentsApi,
  type DocumentType,
  type EDocument,
  type Refusal,
} from '@ta/contracts';
import { EXEMPTION_CODES, formatDate } from '@ta/domain';
import {
  DateField,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  Loaded,
  Notice,
  SelectField,
  TextField,
  useApiForm,
  useApiQuery,
  useMe,
  type RequestOptions,
} from '@ta/ui';
import type { ReactNode } from 'react';

type Known = EDocument['details'];

interface Props {
  document: { type: DocumentType; partyId: string; date: string };
  known?: Known | null;
  /** Why the server has asked. */
  problem?: string;
  submitLabel: string;
  save?: (details: EDocumentDetails, options: RequestOptions) => Promise<unknown>;
  onDone: (details: EDocumentDetails) => void;
  onClose: () => void;
}

export const DETAIL_TITLES: Partial<Record<DocumentType, string>> = {
  delivery: 'Sevk bilgileri',
  invoice: 'İstisna kodu',
  return: 'İade edilen fatura',
};

const EXEMPTIONS = [
  { value: '', label: 'Seçilmedi' },
  ...EXEMPTION_CODES.map(({ code, name }) => ({ value: code, label: `${code} ${name}` })),
];

/** Whether issuing was refused only for what this dialog asks. */
export const asksForDetails = ({ errors }: Refusal): boolean =>
  errors.length > 0 && errors.every(({ path }) => path.startsWith('eDocument.'));

/** Asks what only the XML says. A delivery note starts from the last journey. */
export function DetailsDialog(props: Props): ReactNode {
  const { document, known, onClose } = props;
  const needsSuggestion = document.type === 'delivery' && !known?.shipment;
  const last = useApiQuery(
    eDocumentsApi.getLastShipment,
    { query: { partyId: document.partyId } },
    { enabled: needsSuggestion },
  );
  return (
    <Dialog title={DETAIL_TITLES[document.type] ?? ''} onClose={onClose}>
      {needsSuggestion ? (
        <Loaded query={last}>{(suggested) => <DetailsForm {...props} known={suggested} />}</Loaded>
      ) : (
        <DetailsForm {...props} />
      )}
    </Dialog>
  );
}

function valuesOf(type: DocumentType, known: Known, timeZone: string): EDocumentDetails {
  if (type === 'invoice') return { exemptionCode: known.exemptionCode ?? '' };
  if (type === 'return') return { returnedNumber: known.returnedNumber ?? '' };
  const text = (name: string): string => known.shipment?.[name] ?? '';
  return {
    shipment: {
      date: text('date'),
      time: text('time') || new Date().toLocaleTimeString('tr', { timeZone, timeStyle: 'short' }),
      postalCode: text('postalCode'),
      plate: text('plate'),
      driverName: text('driverName'),
      driverId: text('driverId'),
      carrierName: text('carrierName'),
      carrierTaxNumber: text('carrierTaxNumber'),
    },
  };
}

function DetailsForm({ document, known, problem, submitLabel, save, onDone, onClose }: Props): ReactNode {
  const { type, date } = document;
  const form = useApiForm({
    schema: EDocumentDetails,
    defaultValues: valuesOf(type, known ?? {}, useMe().company.settings.timezone),
    warnOnLeave: false,
    async save(details, options) {
      await save?.(details, options);
      return details;
    },
    onSaved: onDone,
  });
  return (
    <Form form={form}>
      {problem && <Notice tone="info">{problem}.</Notice>}
      {type === 'invoice' && (
        <SelectField
          autoFocus
          name="exemptionCode"
          label="İstisna kodu"
          hint="KDV'si %0 olan ve kodu bulunmayan bütün satırlara yazılır; tutarlar değişmez."
          choices={EXEMPTIONS}
        />
      )}
      {type === 'return' && (
        <TextField
          autoFocus
          name="returnedNumber"
          label="Tedarikçinin e-fatura numarası"
          placeholder="ABC2026000000001"
          maxLength={16}
        />
      )}
      {type === 'delivery' && (
        <FieldGrid>
          <TextField
            autoFocus
            name="shipment.postalCode"
            label="Teslimat posta kodu"
            inputMode="numeric"
            maxLength={5}
          />
          <TextField name="shipment.plate" label="Plaka" placeholder="34 ABC 123" maxLength={15} />
          <TextField name="shipment.driverName" label="Şoförün adı soyadı" maxLength={100} />
          <TextField
            name="shipment.driverId"
            label="Şoförün T.C. kimlik no"
            inputMode="numeric"
            maxLength={11}
          />
          <TextField
            name="shipment.carrierName"
            label="Taşıyıcı firma"
            hint="Kargoyla gidiyorsa, şoför yerine"
          />
          <TextField
            name="shipment.carrierTaxNumber"
            label="Taşıyıcının vergi no"
            inputMode="numeric"
            maxLength={11}
          />
          <DateField name="shipment.date" label="Sevk tarihi" placeholder={formatDate(date)} />
          <TextField name="shipment.time" label="Sevk saati" maxLength={5} />
        </FieldGrid>
      )}
      <FormActions form={form} submitLabel={submitLabel} cancel={onClose} />
    </Form>
  );
}
