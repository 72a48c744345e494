import { AUTH_MESSAGES, FILL_ALL, Refusal, signInApi, urlOf, type Me } from '@ta/contracts';
import { asRefusal, useApiForm, type ApiForm } from '@ta/ui';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import * as z from 'zod';
import { fetchJson } from '../../host/http';
import { startSession } from '../../host/session';
import { useReturnPath } from '../use-return-path';
import { afterSignIn } from './after-sign-in';

/** Takes anything. Extend it to put messages at the fields rather than above the form. */
export const SignInValues = z.object({
  email: z.string(),
  password: z.string(),
  rememberMe: z.boolean(),
  code: z.string(),
});
export type SignInValues = z.infer<typeof SignInValues>;

export interface SignInOptions {
  schema?: z.ZodType<SignInValues, SignInValues>;
  /** How long the busy state stays after the server has said yes. */
  waitMs?: number;
  /** Words a refusal by its `code`, for a page in another language. */
  describe?: (refusal: Refusal) => string;
}

export interface SignIn {
  form: ApiForm<SignInValues, SignInValues>;
  /** The password was right, and the account asks for its second step. */
  needsCode: boolean;
  backToPassword: () => void;
}

// Not through `request`: a refusal here says nothing about a sign-in that the tab may already have.
function logIn({ code, ...values }: SignInValues, needsCode: boolean): Promise<Me> {
  if (!values.email.trim() || !values.password) throw new Refusal(400, 'request/invalid', FILL_ALL);
  if (values.password.length < 6)
    throw new Refusal(400, 'auth/weak-password', AUTH_MESSAGES['auth/weak-password']);
  return fetchJson(urlOf(signInApi.login), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...values, ...(needsCode && { code }) }),
  });
}

/** The whole of signing in, the second step and the redirect rules included. */
export function useSignIn({ schema = SignInValues, waitMs = 500, describe }: SignInOptions = {}): SignIn {
  const navigate = useNavigate();
  const from = useReturnPath();
  const [needsCode, setNeedsCode] = useState(false);
  const [arrival, setArrival] = useState<ReturnType<typeof afterSignIn> | null>(null);

  // An effect, so that someone who has left the page during the wait is not pulled away.
  useEffect(() => {
    if (arrival) void navigate(arrival.to, { replace: true, state: arrival.state });
  }, [arrival, navigate]);

  async function signIn(values: SignInValues): Promise<typeof arrival> {
    let welcomed: Me;
    try {
      welcomed = await logIn(values, needsCode);
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.code !== 'auth/code-required' || needsCode)
        throw new Refusal(refusal.status, refusal.code, describe?.(refusal) ?? refusal.message);
      setNeedsCode(true);
      return null;
    }
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    const me = await fetchJson<Me>(urlOf(signInApi.me)).catch(() => null);
    startSession(me ?? welcomed);
    return afterSignIn(me, from);
  }

  const form = useApiForm({
    schema,
    defaultValues: { email: '', password: '', rememberMe: false, code: '' },
    warnOnLeave: false,
    clearOnEdit: true,
    save: signIn,
    onSaved: setArrival,
  });

  function backToPassword(): void {
    setNeedsCode(false);
    form.clearFailure();
    form.fields.setValue('code', '');
  }

  return { form: { ...form, isSaving: form.isSaving || arrival !== null }, needsCode, backToPassword };
}
