import { Button, Dialog, Form, useApiForm, useToast, type RequestOptions } from '@ta/ui';
import type { ReactNode } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import type * as z from 'zod';

interface FormDialogProps<Values, Output> {
  title: string;
  width?: 'sm' | 'md';
  schema: z.ZodType<Output, Values>;
  defaultValues: DefaultValues<NoInfer<Values>>;
  save: (body: Output, options: RequestOptions) => Promise<unknown>;
  /** The toast once it is saved. */
  done: string;
  submitLabel?: string;
  danger?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A short form in a dialog, which Enter saves. */
export function FormDialog<Values extends FieldValues, Output>(
  props: FormDialogProps<Values, Output>,
): ReactNode {
  const {
    title,
    width = 'sm',
    schema,
    defaultValues,
    save,
    done,
    submitLabel = 'Kaydet',
    danger,
    onClose,
  } = props;
  const toast = useToast();
  const form = useApiForm({
    schema,
    defaultValues,
    save,
    onSaved: () => {
      toast(done);
      onClose();
    },
    warnOnLeave: false,
  });
  return (
    <Dialog title={title} width={width} onClose={onClose}>
      <Form form={form} enter="submit">
        {props.children}
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Vazgeç</Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={form.isSaving}>
            {submitLabel}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
