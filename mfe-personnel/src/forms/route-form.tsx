import { NO_PAYROLL_PARAMETERS, payrollSettingsApi, type Args, type Reply, type Route } from '@ta/contracts';
import {
  Button,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  useApi,
  useApiForm,
  useCan,
  useLinkedDialog,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';
import type * as z from 'zod';
import { MissingParameters } from './missing-parameters';

type Values = Record<string, unknown>;

interface Props<R extends Route> {
  route: R;
  params?: Record<string, string>;
  values: Values;
  label: string;
  /** False for a form with nothing worth keeping. */
  warnOnLeave?: boolean;
  onSaved?: (reply: Reply<R>) => void;
  children: ReactNode;
}

/** A form whose values are a route's body. */
export function RouteForm<R extends Route>({
  route,
  params,
  values,
  label,
  onSaved,
  cancel,
  warnOnLeave = cancel !== undefined,
  children,
}: Props<R> & { cancel?: string | (() => void) }): ReactNode {
  const api = useApi();
  const [lacksParameters, setLacksParameters] = useState(false);
  const form = useApiForm({
    schema: route.body as z.ZodType<Values, Values>,
    defaultValues: values,
    warnOnLeave,
    save: (body, options) => {
      setLacksParameters(false);
      return api(route, { params, body } as Args<R>, options);
    },
    onRefused: ({ code }) => {
      const leadsToForm =
        code === NO_PAYROLL_PARAMETERS && route.name !== payrollSettingsApi.savePayrollParameters.name;
      setLacksParameters(leadsToForm);
      return leadsToForm;
    },
    onSaved: (reply) => onSaved?.(reply),
  });
  return (
    <Form form={form}>
      {lacksParameters && <MissingParameters />}
      <FieldGrid>{children}</FieldGrid>
      <FormActions form={form} submitLabel={label} cancel={cancel} />
    </Form>
  );
}

/** A button that opens a `RouteForm` in a dialog, for those who may use the route. */
export function FormButton<R extends Route>({
  primary,
  small,
  link,
  ...form
}: Props<R> & { primary?: boolean; small?: boolean; link?: string }): ReactNode {
  const [isOpen, setOpen] = useLinkedDialog(link);
  const close = (): void => setOpen(false);
  if (!useCan()(form.route)) return null;
  return (
    <>
      <Button
        variant={primary ? 'primary' : 'secondary'}
        size={small ? 'sm' : 'md'}
        onClick={() => setOpen(true)}
      >
        {form.label}
      </Button>
      {isOpen && (
        <Dialog title={form.label} onClose={close}>
          <RouteForm
            {...form}
            label="Kaydet"
            cancel={close}
            onSaved={(reply) => {
              close();
              form.onSaved?.(reply);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
