import { employeesApi, leaveApi, payTermsApi } from '@ta/contracts';
import { formatDate, formatNumber } from '@ta/domain';
import {
  Button,
  Card,
  DateField,
  Facts,
  Loaded,
  Page,
  TextField,
  useApiQuery,
  useCan,
  useCommand,
  useToday,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { FormButton } from '../forms/route-form';
import { EMPLOYEE_FIELDS, statusOf, TO_EMPLOYEES } from './employee-parts';
import { FilesCard } from './files-card';
import { CloseLoginOffer, OpenLoginButton } from './login';
import { PayCard } from './pay-card';

const EDITED = [
  'name',
  'startDate',
  'department',
  'position',
  'email',
  'phone',
  'nationalId',
  'birthDate',
  'leaveUsedBefore',
  'notes',
  'version',
] as const;

export function EmployeePage(): ReactNode {
  const params = { id: useParams().id ?? '' };
  const [can, today, stay] = [useCan(), useToday(), useCommand(employeesApi.undoDeparture)];
  const mayEdit = can(employeesApi.updateEmployee);
  const balance = useApiQuery(leaveApi.getLeaveBalance, { params }, { enabled: mayEdit }).data;
  return (
    <Loaded query={useApiQuery(employeesApi.getEmployee, { params })}>
      {(employee) => (
        <Page
          title={employee.name}
          badge={statusOf(employee)}
          description={`${employee.department} · ${employee.position}`}
          back={TO_EMPLOYEES}
          actions={
            mayEdit && (
              <>
                <OpenLoginButton employee={employee} />
                {employee.endDate ? (
                  <Button busy={stay.isPending} onClick={() => stay.mutate({ params })}>
                    Ayrılışı geri al
                  </Button>
                ) : (
                  <FormButton
                    label="İşten çıkış"
                    route={employeesApi.recordDeparture}
                    params={params}
                    values={{ endDate: today, reason: '', version: employee.version }}
                  >
                    <DateField name="endDate" label="Son çalışma günü" />
                    <TextField name="reason" label="Ayrılış nedeni" />
                  </FormButton>
                )}
                <FormButton
                  primary
                  label="Düzenle"
                  route={employeesApi.updateEmployee}
                  params={params}
                  values={Object.fromEntries(EDITED.map((name) => [name, employee[name]]))}
                >
                  {EMPLOYEE_FIELDS}
                </FormButton>
              </>
            )
          }
        >
          <CloseLoginOffer employee={employee} />
          <div className="grid items-start gap-4 lg:grid-cols-2">
            <Card title="Bilgiler">
              <Facts
                facts={[
                  ['E-posta', employee.email],
                  ['Telefon', employee.phone],
                  ['Rol', employee.roleName],
                  ['İşe giriş', formatDate(employee.startDate)],
                  [
                    'Ayrılış',
                    employee.endDate &&
                      [formatDate(employee.endDate), employee.endReason].filter(Boolean).join(' · '),
                  ],
                  ['Kalan yıllık izin', balance && `${formatNumber(balance.remaining)} gün`],
                  ['Notlar', employee.notes],
                ]}
              />
            </Card>
            {can(payTermsApi.getPayTerms) && <PayCard params={params} />}
            {mayEdit && <FilesCard params={params} />}
          </div>
        </Page>
      )}
    </Loaded>
  );
}
