import { zodResolver } from '@hookform/resolvers/zod';
import type { Refusal } from '@ta/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useRef, useState } from 'react';
import {
  get,
  useForm,
  type DefaultValues,
  type FieldValues,
  type Path,
  type UseFormReturn,
} from 'react-hook-form';
import type * as z from 'zod';
import { useEnvironment, type RequestOptions } from '../data/environment';
import { asRefusal, newIdempotencyKey } from '../data/use-api';
import { openInputStore } from './kept-input';

const KEEP_AFTER_MS = 400;

interface ApiFormOptions<Values, Output, Saved> {
  /** The contract's schema, so the form refuses just what the server would. */
  schema: z.ZodType<Output, Values>;
  defaultValues: DefaultValues<NoInfer<Values>>;
  /** Pass `options` on to the API call: it carries the form's idempotency key. */
  save: (output: Output, options: RequestOptions) => Promise<Saved>;
  onSaved: (saved: Saved) => void;
  /** Gets a refusal first, and returns true if it has shown it in its own way. */
  onRefused?: (refusal: Refusal) => boolean;
  /** False for forms with nothing worth keeping, such as signing in. */
  warnOnLeave?: boolean;
  /**
   * Keeps unsaved input in the browser under this name, and restores it when the form is next opened.
   * Change the name when the values change shape. Never for a form with a secret in it.
   */
  keepAs?: string;
  /** A field's error goes as soon as it is edited, instead of being checked again at each key. */
  clearOnEdit?: boolean;
}

export interface ApiForm<Values extends FieldValues, Output> {
  /** react-hook-form's own methods. */
  fields: UseFormReturn<Values, unknown, Output>;
  submit: () => Promise<void>;
  isSaving: boolean;
  /** Why the last attempt failed, when no field on the screen says so. */
  failure: string | null;
  clearFailure: () => void;
  /** Set when the form opened with input kept from before. `wasSent` if a save of it got no answer. */
  restored: { at: string; wasSent: boolean; discard: () => void } | null;
}

/**
 * A form that validates by schema, saves once however often it is submitted, puts the server's
 * errors at their fields, and keeps what was typed whatever goes wrong.
 */
export function useApiForm<Values extends FieldValues, Output, Saved>(
  options: ApiFormOptions<Values, Output, Saved>,
): ApiForm<Values, Output> {
  const {
    schema,
    defaultValues,
    save,
    onSaved,
    onRefused,
    warnOnLeave = true,
    keepAs,
    clearOnEdit,
  } = options;
  const { guardUnsaved, session } = useEnvironment();
  const [store] = useState(() => (keepAs ? openInputStore<Values>(session.me(), keepAs) : null));
  const [kept, setKept] = useState(() => store?.read() ?? null);
  const fields = useForm<Values, unknown, Output>({
    resolver: zodResolver(schema),
    reValidateMode: clearOnEdit ? 'onSubmit' : 'onChange',
    defaultValues: (kept?.values as DefaultValues<Values> | undefined) ?? defaultValues,
  });
  const queryClient = useQueryClient();
  const [failure, setFailure] = useState<string | null>(null);
  const [isSaving, setSaving] = useState(false);
  const attempt = useRef({
    key: kept?.sentKey ?? newIdempotencyKey(),
    mayBeSaved: Boolean(kept?.sentKey),
    isRunning: false,
    isUnsaved: kept !== null,
  });

  const keep = useCallback(() => {
    const { key, mayBeSaved, isUnsaved } = attempt.current;
    if (isUnsaved || mayBeSaved) store?.write(fields.getValues(), mayBeSaved ? key : null);
  }, [fields, store]);

  const forget = useCallback(() => {
    Object.assign(attempt.current, { key: newIdempotencyKey(), mayBeSaved: false, isUnsaved: false });
    store?.clear();
    setKept(null);
  }, [store]);

  useEffect(() => {
    if (!warnOnLeave) return;
    let timer: number | undefined;
    const unguard = guardUnsaved(() => attempt.current.isUnsaved, forget);
    const unsubscribe = fields.subscribe({
      formState: { values: true },
      callback: ({ type }) => {
        if (type === 'change') attempt.current.isUnsaved = true;
        clearTimeout(timer);
        timer = window.setTimeout(keep, KEEP_AFTER_MS);
      },
    });
    window.addEventListener('pagehide', keep);
    return () => {
      unguard();
      unsubscribe();
      clearTimeout(timer);
      window.removeEventListener('pagehide', keep);
      keep();
    };
  }, [fields, guardUnsaved, warnOnLeave, keep, forget]);

  useEffect(() => {
    if (!clearOnEdit) return;
    return fields.subscribe({
      formState: { values: true },
      callback: ({ type, name }) => {
        if (type === 'change' && name) fields.clearErrors(name as Path<Values>);
      },
    });
  }, [fields, clearOnEdit]);

  function showRefusal({ message, errors }: Refusal): void {
    const atFields = errors.filter(({ path }) => path !== '' && get(fields.getValues(), path) !== undefined);
    atFields.forEach(({ path, message: text }, index) =>
      fields.setError(path as Path<Values>, { message: text }, { shouldFocus: index === 0 }),
    );
    const isShownAtField = ({ path }: { path: string }): boolean =>
      document.getElementsByName(path).length > 0;
    if (errors.length === 0 || atFields.filter(isShownAtField).length < errors.length) setFailure(message);
  }

  async function saveValid(output: Output): Promise<void> {
    const { mayBeSaved } = attempt.current;
    attempt.current.mayBeSaved = true;
    keep();
    let saved: Saved;
    try {
      saved = await save(output, { idempotencyKey: attempt.current.key });
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.status >= 400 && refusal.status < 500) attempt.current.mayBeSaved = mayBeSaved;
      // The user is now told that an earlier form of this was saved. Sending it again means a second record.
      if (refusal.code === 'request/key-reused')
        Object.assign(attempt.current, { key: newIdempotencyKey(), mayBeSaved: false });
      if (!attempt.current.isUnsaved) store?.clear();
      keep();
      if (!onRefused?.(refusal)) showRefusal(refusal);
      return;
    }
    forget();
    void queryClient.invalidateQueries();
    onSaved(saved);
  }

  async function submit(): Promise<void> {
    if (attempt.current.isRunning) return;
    attempt.current.isRunning = true;
    setFailure(null);
    setSaving(true);
    try {
      await fields.handleSubmit(saveValid)();
    } finally {
      attempt.current.isRunning = false;
      setSaving(false);
    }
  }

  function discard(): void {
    fields.reset(defaultValues);
    setFailure(null);
    forget();
  }

  const restored = kept && { at: kept.at, wasSent: kept.sentKey !== null, discard };
  return { fields, submit, isSaving, failure, clearFailure: () => setFailure(null), restored };
}
