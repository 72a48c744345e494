import { employeesApi, MAX_PAGE_SIZE, type Args, type Reply, type Route } from '@ta/contracts';
import { addDays, formatMonth, monthOf, startOfMonth } from '@ta/domain';
import {
  Button,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  SelectField,
  useApi,
  useApiForm,
  useApiQuery,
  useCan,
  useMe,
  useToday,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';
import type * as z from 'zod';

type Values = Record<string, unknown>;

interface Props<R extends Route> {
  route: R;
  params?: Record<string, string>;
  values: Values;
  label: string;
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
  children,
}: Props<R> & { cancel?: string | (() => void) }): ReactNode {
  const api = useApi();
  const form = useApiForm({
    schema: route.body as z.ZodType<Values, Values>,
    defaultValues: values,
    warnOnLeave: cancel !== undefined,
    save: (body, options) => api(route, { params, body } as Args<R>, options),
    onSaved: (reply) => onSaved?.(reply),
  });
  return (
    <Form form={form}>
      <FieldGrid>{children}</FieldGrid>
      <FormActions form={form} submitLabel={label} cancel={cancel} />
    </Form>
  );
}

/** A button that opens a `RouteForm` in a dialog, for those who may use the route. */
export function FormButton<R extends Route>({
  primary,
  small,
  ...form
}: Props<R> & { primary?: boolean; small?: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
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

export function EmployeeField({ ownOnly = false }: { ownOnly?: boolean }): ReactNode {
  const me = useMe();
  const { data } = useApiQuery(employeesApi.listEmployees, {
    query: { status: 'active', limit: MAX_PAGE_SIZE, q: ownOnly ? me.email : undefined },
  });
  const choices = data?.items.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  return (
    <SelectField name="employeeId" label="Çalışan" choices={[{ value: '', label: 'Seçiniz' }, ...choices]} />
  );
}

/** From a year ahead to two years back. */
export function MonthField(field: { name: string; label: string }): ReactNode {
  const nextYear = addDays(useToday(), 366);
  const months = Array.from({ length: 37 }, (_, back) => monthOf(startOfMonth(nextYear, -back)));
  return <SelectField {...field} choices={months.map((value) => ({ value, label: formatMonth(value) }))} />;
}
