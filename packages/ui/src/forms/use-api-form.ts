import { zodResolver } from '@hookform/resolvers/zod';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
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

interface ApiFormOptions<Values, Output, Saved> {
  /** The contract's schema, so the form refuses just what the server would. */
  schema: z.ZodType<Output, Values>;
  defaultValues: DefaultValues<NoInfer<Values>>;
  /** Pass `options` on to the API call: it carries the form's idempotency key. */
  save: (output: Output, options: RequestOptions) => Promise<Saved>;
  onSaved: (saved: Saved) => void;
  /** False for forms with nothing worth keeping, such as signing in. */
  warnOnLeave?: boolean;
}

export interface ApiForm<Values extends FieldValues, Output> {
  /** react-hook-form's own methods. */
  fields: UseFormReturn<Values, unknown, Output>;
  submit: () => Promise<void>;
  isSaving: boolean;
  /** Why the last attempt failed, when no field on the screen says so. */
  failure: string | null;
  clearFailure: () => void;
}

/**
 * A form that validates by schema, saves once however often it is submitted, puts the server's
 * errors at their fields, and keeps what was typed whatever goes wrong.
 */
export function useApiForm<Values extends FieldValues, Output, Saved>(
  options: ApiFormOptions<Values, Output, Saved>,
): ApiForm<Values, Output> {
  const { schema, defaultValues, save, onSaved, warnOnLeave = true } = options;
  const fields = useForm<Values, unknown, Output>({ resolver: zodResolver(schema), defaultValues });
  const queryClient = useQueryClient();
  const { guardUnsaved } = useEnvironment();
  const [failure, setFailure] = useState<string | null>(null);
  const [isSaving, setSaving] = useState(false);
  const attempt = useRef({ key: newIdempotencyKey(), isRunning: false, isUnsaved: false });

  useEffect(() => {
    if (!warnOnLeave) return;
    const unguard = guardUnsaved(() => attempt.current.isUnsaved);
    const unsubscribe = fields.subscribe({
      formState: { values: true },
      callback: ({ type }) => {
        if (type === 'change') attempt.current.isUnsaved = true;
      },
    });
    return () => {
      unguard();
      unsubscribe();
    };
  }, [fields, guardUnsaved, warnOnLeave]);

  function showRefusal(error: unknown): void {
    const { message, errors } = asRefusal(error);
    const atFields = errors.filter(({ path }) => path !== '' && get(fields.getValues(), path) !== undefined);
    atFields.forEach(({ path, message: text }, index) =>
      fields.setError(path as Path<Values>, { message: text }, { shouldFocus: index === 0 }),
    );
    const isShownAtField = ({ path }: { path: string }): boolean =>
      document.getElementsByName(path).length > 0;
    if (errors.length === 0 || atFields.filter(isShownAtField).length < errors.length) setFailure(message);
  }

  async function saveValid(output: Output): Promise<void> {
    let saved: Saved;
    try {
      saved = await save(output, { idempotencyKey: attempt.current.key });
    } catch (error) {
      showRefusal(error);
      return;
    }
    Object.assign(attempt.current, { key: newIdempotencyKey(), isUnsaved: false });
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

  return { fields, submit, isSaving, failure, clearFailure: () => setFailure(null) };
}
