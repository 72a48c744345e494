import {
  DISABILITY_NAMES,
  EMPLOYEE_STATUS_NAMES,
  employeesApi as api,
  leaveApi,
  loginsApi,
  payTermsApi,
  rolesApi,
  WAGE_ACCOUNT_NAMES,
  WAGE_BASIS_NAMES,
  type Employee,
} from '@ta/contracts';
import { formatDate, formatMoney, formatMonth, formatNumber, monthOf, yearOf } from '@ta/domain';
import {
  AttachmentsCard,
  Badge,
  Button,
  ButtonLink,
  Card,
  CheckboxField,
  choicesOf,
  DateField,
  Facts,
  List,
  Loaded,
  MoneyField,
  NumberField,
  Page,
  SelectField,
  TextAreaField,
  TextField,
  useApi,
  useApiQuery,
  useCan,
  useCommand,
  useDownload,
  useToday,
} from '@ta/ui';
import { Plus, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { FormButton, MonthField, RouteForm } from './route-form';

const BACK = { to: '/employees', label: 'Personel' };
const statusOf = ({ status }: Employee): ReactNode => (
  <Badge tone={status === 'active' ? 'good' : 'neutral'}>{EMPLOYEE_STATUS_NAMES[status]}</Badge>
);

const FIELDS = (
  <>
    <TextField name="name" label="Ad soyad" autoFocus />
    <DateField name="startDate" label="İşe giriş" />
    <TextField name="department" label="Departman" />
    <TextField name="position" label="Görev" />
    <TextField name="email" label="E-posta" />
    <TextField name="phone" label="Telefon" />
    <TextField name="nationalId" label="T.C. kimlik no" />
    <DateField name="birthDate" label="Doğum tarihi" />
    <NumberField name="leaveUsedBefore" label="Önceden kullanılan yıllık izin" suffix="gün" />
    <TextAreaField name="notes" label="Notlar" wide />
  </>
);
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

export function EmployeeListPage(): ReactNode {
  const departments = useApiQuery(api.listDepartments, {}).data?.items ?? [];
  const add = useCan()(api.createEmployee) && (
    <ButtonLink variant="primary" icon={Plus} to="/employees/add">
      Yeni çalışan
    </ButtonLink>
  );
  return (
    <Page title="Personel" actions={add}>
      <List
        route={api.listEmployees}
        label="Personel"
        search="Ad, departman, görev"
        rowHref={({ id }) => `/employees/${id}`}
        columns={[
          { header: 'Ad soyad', sort: 'name', grow: true, cell: ({ name }) => name },
          { header: 'Departman', from: 'sm', cell: ({ department }) => department },
          { header: 'Görev', from: 'md', cell: ({ position }) => position },
          {
            header: 'İşe giriş',
            sort: 'startDate',
            from: 'lg',
            cell: ({ startDate }) => formatDate(startDate),
          },
          { header: 'Durum', cell: statusOf },
        ]}
        filters={[
          { name: 'status', label: 'Durum', all: 'Tümü', choices: choicesOf(EMPLOYEE_STATUS_NAMES) },
          {
            name: 'department',
            label: 'Departman',
            all: 'Tüm departmanlar',
            asSelect: true,
            choices: departments.map(({ name }) => ({ value: name, label: name })),
          },
        ]}
        empty={{ icon: UserRound, title: 'Henüz çalışan yok', action: add }}
      />
    </Page>
  );
}

export function AddEmployeePage(): ReactNode {
  const navigate = useNavigate();
  const values = { name: '', department: '', position: '', startDate: useToday(), salaryBasis: 'gross' };
  return (
    <Page
      title="Yeni çalışan"
      description="Giriş hesabı, kayıttan sonra personel kartından açılır"
      back={BACK}
      narrow
    >
      <Card>
        <RouteForm
          route={api.createEmployee}
          values={values}
          label="Kaydet"
          cancel={BACK.to}
          onSaved={({ id }) => void navigate(`/employees/${id}`)}
        >
          {FIELDS}
          {useCan()(payTermsApi.setSalary) && (
            <>
              <MoneyField name="salary" label="Aylık ücret" />
              <SelectField name="salaryBasis" label="Ücret türü" choices={choicesOf(WAGE_BASIS_NAMES)} />
            </>
          )}
        </RouteForm>
      </Card>
    </Page>
  );
}

function RoleField(): ReactNode {
  const roles =
    useApiQuery(rolesApi.listRoles, {}).data?.items.filter(({ isWithinReach }) => isWithinReach) ?? [];
  return (
    <SelectField
      name="roleId"
      label="Rol"
      choices={[
        { value: '', label: 'Seçiniz' },
        ...roles.map(({ id, name }) => ({ value: id, label: name })),
      ]}
    />
  );
}

function PayCard({ params }: { params: { id: string } }): ReactNode {
  const today = useToday();
  return (
    <Card title="Ücret">
      <Loaded query={useApiQuery(payTermsApi.getPayTerms, { params })}>
        {({
          salaries,
          advanceOwed,
          iban,
          wageAccount,
          isRetired,
          disability,
          hasBes,
          openingBase,
          openingYear,
          version,
        }) => (
          <>
            <Facts
              facts={[
                ...salaries.map(({ from, amount, basis }): [string, string] => [
                  `${formatMonth(from)} itibarıyla`,
                  `${formatMoney(amount)} (${WAGE_BASIS_NAMES[basis]})`,
                ]),
                ['IBAN', iban],
                ['Açık avans', formatMoney(advanceOwed)],
              ]}
            />
            <div className="mt-4 flex flex-wrap gap-2">
              <FormButton
                small
                label="Ücret gir"
                route={payTermsApi.setSalary}
                params={params}
                values={{ from: monthOf(today), amount: '', basis: 'gross', version }}
              >
                <MoneyField name="amount" label="Aylık ücret" />
                <SelectField name="basis" label="Ücret türü" choices={choicesOf(WAGE_BASIS_NAMES)} />
                <MonthField name="from" label="Başlangıç ayı" />
              </FormButton>
              <FormButton
                small
                label="Bordro bilgileri"
                route={payTermsApi.changePayTerms}
                params={params}
                values={{
                  iban,
                  wageAccount,
                  isRetired,
                  disability,
                  hasBes,
                  openingBase,
                  openingYear: openingYear ?? yearOf(today),
                  version,
                }}
              >
                <TextField name="iban" label="IBAN" wide />
                <SelectField
                  name="wageAccount"
                  label="Gider hesabı"
                  choices={choicesOf(WAGE_ACCOUNT_NAMES)}
                />
                <SelectField name="disability" label="Engellilik" choices={choicesOf(DISABILITY_NAMES)} />
                <MoneyField name="openingBase" label="Devreden vergi matrahı" />
                <TextField name="openingYear" label="Matrahın yılı" />
                <CheckboxField name="isRetired" label="Emekli (SGDP)" />
                <CheckboxField name="hasBes" label="BES kesilir" />
              </FormButton>
            </div>
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Files({ params }: { params: { id: string } }): ReactNode {
  const [send, download, remove] = [
    useApi(),
    useDownload(api.getEmployeeFile),
    useCommand(api.removeEmployeeFile),
  ];
  return (
    <AttachmentsCard
      query={useApiQuery(api.listEmployeeFiles, { params })}
      onAdd={(name, body) => send(api.addEmployeeFile, { params, query: { name }, body })}
      onDownload={({ id, name }) =>
        download.mutate({ args: { params: { ...params, attachmentId: id } }, name })
      }
      onRemove={({ id }) => remove.mutate({ params: { ...params, attachmentId: id } })}
    />
  );
}

export function EmployeePage(): ReactNode {
  const params = { id: useParams().id ?? '' };
  const [can, today, stay] = [useCan(), useToday(), useCommand(api.undoDeparture)];
  const mayEdit = can(api.updateEmployee);
  const balance = useApiQuery(leaveApi.getLeaveBalance, { params }, { enabled: mayEdit }).data;
  return (
    <Loaded query={useApiQuery(api.getEmployee, { params })}>
      {(employee) => (
        <Page
          title={employee.name}
          badge={statusOf(employee)}
          description={`${employee.department} · ${employee.position}`}
          back={BACK}
          actions={
            mayEdit && (
              <>
                {!employee.userId && employee.email && (
                  <FormButton
                    label="Giriş hesabı aç"
                    route={loginsApi.createLogin}
                    values={{ name: employee.name, email: employee.email, roleId: '', password: '' }}
                  >
                    <RoleField />
                    <TextField
                      name="password"
                      type="password"
                      autoComplete="new-password"
                      label="İlk şifre"
                      hint="İlk girişte değiştirmesi istenir"
                    />
                  </FormButton>
                )}
                {employee.endDate ? (
                  <Button busy={stay.isPending} onClick={() => stay.mutate({ params })}>
                    Ayrılışı geri al
                  </Button>
                ) : (
                  <FormButton
                    label="İşten çıkış"
                    route={api.recordDeparture}
                    params={params}
                    values={{ endDate: today, reason: '', version: employee.version }}
                  >
                    <DateField
                      name="endDate"
                      label="Son çalışma günü"
                      hint="Giriş hesabı varsa ayrıca kapatın"
                    />
                    <TextField name="reason" label="Ayrılış nedeni" />
                  </FormButton>
                )}
                <FormButton
                  primary
                  label="Düzenle"
                  route={api.updateEmployee}
                  params={params}
                  values={Object.fromEntries(EDITED.map((name) => [name, employee[name]]))}
                >
                  {FIELDS}
                </FormButton>
              </>
            )
          }
        >
          <div className="grid items-start gap-4 lg:grid-cols-2">
            <Card title="Bilgiler">
              <Facts
                facts={[
                  ['E-posta', employee.email],
                  ['Telefon', employee.phone],
                  ['Rol', employee.roleName],
                  ['İşe giriş', formatDate(employee.startDate)],
                  ['Ayrılış', employee.endDate && formatDate(employee.endDate)],
                  ['Kalan yıllık izin', balance && `${formatNumber(balance.remaining)} gün`],
                  ['Notlar', employee.notes],
                ]}
              />
            </Card>
            {can(payTermsApi.getPayTerms) && <PayCard params={params} />}
            {mayEdit && <Files params={params} />}
          </div>
        </Page>
      )}
    </Loaded>
  );
}
