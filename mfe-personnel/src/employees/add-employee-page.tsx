import { employeesApi, HireForm, loginsApi, payTermsApi, WAGE_BASIS_NAMES } from '@ta/contracts';
import {
  asRefusal,
  Card,
  choicesOf,
  FieldGrid,
  Form,
  FormActions,
  MoneyField,
  Page,
  SelectField,
  useApi,
  useApiForm,
  useCan,
  useToast,
  useToday,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { EMPLOYEE_FIELDS, TO_EMPLOYEES } from './employee-parts';
import { FIRST_PASSWORD, RoleField } from './login';

export function AddEmployeePage(): ReactNode {
  const [api, can, navigate, toast] = [useApi(), useCan(), useNavigate(), useToast()];
  const form = useApiForm({
    schema: HireForm,
    defaultValues: {
      name: '',
      email: '',
      department: '',
      position: '',
      startDate: useToday(),
      salaryBasis: 'gross',
      roleId: '',
      password: '',
    },
    save: async ({ roleId, password, ...body }, options) => {
      const employee = await api(employeesApi.createEmployee, { body }, options);
      // The hire stands even if the login is refused, and the employee's page offers it again.
      if (roleId && body.email)
        await api(loginsApi.createLogin, {
          body: { name: body.name, email: body.email, roleId, password },
        }).catch((error: unknown) =>
          toast(`Çalışan kaydedildi, ancak giriş hesabı açılamadı. ${asRefusal(error).message}`, 'bad'),
        );
      return employee;
    },
    onSaved: ({ id }) => void navigate(`/employees/${id}`),
  });
  const wantsLogin = useWatch({ control: form.fields.control, name: 'roleId' }) !== '';
  return (
    <Page title="Yeni çalışan" back={TO_EMPLOYEES} narrow>
      <Card>
        <Form form={form}>
          <FieldGrid>
            {EMPLOYEE_FIELDS}
            {can(payTermsApi.setSalary) && (
              <>
                <MoneyField name="salary" label="Aylık ücret" />
                <SelectField name="salaryBasis" label="Ücret türü" choices={choicesOf(WAGE_BASIS_NAMES)} />
              </>
            )}
            {can(loginsApi.createLogin) && <RoleField label="Giriş hesabının rolü" blank="Hesap açılmasın" />}
            {wantsLogin && FIRST_PASSWORD}
          </FieldGrid>
          <FormActions form={form} cancel={TO_EMPLOYEES.to} />
        </Form>
      </Card>
    </Page>
  );
}
