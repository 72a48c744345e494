import { FullProof } from '@ta/contracts';
import { Dialog, Form, useApiForm } from '@ta/ui';
import type { ReactNode } from 'react';
import { CodeField, CurrentPasswordField } from '../fields';
import { DialogButtons } from './dialog-buttons';

interface ProofDialogProps {
  title: string;
  effect: string;
  submitLabel: string;
  save: (proof: FullProof) => Promise<void>;
  onClose: () => void;
}

/** Asks for both the password and a code before two-step sign-in is changed. */
export function ProofDialog({ title, effect, submitLabel, save, onClose }: ProofDialogProps): ReactNode {
  const form = useApiForm({
    schema: FullProof,
    defaultValues: { currentPassword: '', code: '' },
    warnOnLeave: false,
    save,
    onSaved: () => undefined,
  });
  return (
    <Dialog title={title} width="sm" onClose={onClose}>
      <Form form={form} enter="submit">
        <p className="text-sm text-muted">{effect}</p>
        <CurrentPasswordField />
        <CodeField hint="Uygulamadaki 6 haneli kod ya da bir kurtarma kodu" />
        <DialogButtons submitLabel={submitLabel} busy={form.isSaving} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
