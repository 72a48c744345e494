import { formatMoment } from '@ta/domain';
import { clsx } from 'clsx';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { FormProvider, type FieldValues } from 'react-hook-form';
import { Button, ButtonLink, Kbd } from '../basics/button';
import { Notice } from '../basics/notice';
import { useMe } from '../data/environment';
import { focusNextField } from './focus';
import type { ApiForm } from './use-api-form';

interface FormProps<Values extends FieldValues, Output> {
  form: ApiForm<Values, Output>;
  /** In data entry Enter moves to the next field and Ctrl+Enter saves. Short forms submit on Enter. */
  enter?: 'next' | 'submit';
  className?: string;
  children: ReactNode;
}

export function Form<Values extends FieldValues, Output>({
  form,
  enter = 'next',
  className,
  children,
}: FormProps<Values, Output>): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (form.failure) element.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
  }, [form.failure]);

  function handleKey(event: KeyboardEvent<HTMLFormElement>): void {
    const { target, currentTarget } = event;
    // React also bubbles events up from dialogs, which are not part of this form.
    if (event.key !== 'Enter' || event.defaultPrevented || !currentTarget.contains(target as Node)) return;
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      void form.submit();
    } else if (
      enter === 'next' &&
      (target instanceof HTMLInputElement || target instanceof HTMLSelectElement)
    ) {
      event.preventDefault();
      focusNextField(target);
    }
  }

  return (
    <FormProvider {...form.fields}>
      <form
        ref={element}
        noValidate
        data-enter={enter}
        className={clsx('flex flex-col gap-4', className)}
        onKeyDown={handleKey}
        onInput={form.clearFailure}
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          void form.submit();
        }}
      >
        {form.restored && <RestoredNotice {...form.restored} />}
        {form.failure && <Notice tone="bad">{form.failure}</Notice>}
        {children}
      </form>
    </FormProvider>
  );
}

function RestoredNotice({
  at,
  wasSent,
  discard,
}: NonNullable<ApiForm<FieldValues, unknown>['restored']>): ReactNode {
  const { timezone } = useMe().company.settings;
  return (
    <Notice
      tone="info"
      className="items-center"
      action={
        <Button size="sm" onClick={discard}>
          Sil, baştan başla
        </Button>
      }
    >
      Kaydetmeden bıraktığınız bilgiler geri yüklendi ({formatMoment(at, timezone)}).
      {wasSent &&
        ' Son kaydetme denemesi yanıtsız kaldı; değiştirmeden yeniden kaydederseniz ikinci bir kayıt oluşmaz.'}
    </Notice>
  );
}

/** Two columns on a desktop, one on a phone. Give a field `wide` to span both. */
export function FieldGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid gap-4 sm:grid-cols-2">{children}</div>;
}

interface FormActionsProps {
  form: { isSaving: boolean };
  submitLabel?: string;
  /** A path to go back to, or what to do. */
  cancel?: string | (() => void);
  /** Further buttons, placed before the submit button. */
  children?: ReactNode;
}

/** Stays in sight while a long dialog scrolls. */
const PINNED_IN_A_DIALOG =
  'in-[[role=dialog]]:sticky in-[[role=dialog]]:-bottom-5 in-[[role=dialog]]:-mx-5 in-[[role=dialog]]:-my-3 in-[[role=dialog]]:bg-surface in-[[role=dialog]]:px-5 in-[[role=dialog]]:py-3';

export function FormActions({ form, submitLabel = 'Kaydet', cancel, children }: FormActionsProps): ReactNode {
  return (
    <div className={clsx('flex flex-wrap items-center justify-end gap-2', PINNED_IN_A_DIALOG)}>
      <span className="mr-auto hidden items-center gap-1.5 text-xs text-faint in-data-[enter=submit]:invisible sm:flex">
        <Kbd>Enter</Kbd> sonraki alan <span className="w-1" /> <Kbd>Ctrl+Enter</Kbd> kaydet
      </span>
      {typeof cancel === 'string' && (
        <ButtonLink variant="ghost" to={cancel}>
          Vazgeç
        </ButtonLink>
      )}
      {typeof cancel === 'function' && (
        <Button variant="ghost" onClick={cancel}>
          Vazgeç
        </Button>
      )}
      {children}
      <Button type="submit" variant="primary" busy={form.isSaving}>
        {submitLabel}
      </Button>
    </div>
  );
}
