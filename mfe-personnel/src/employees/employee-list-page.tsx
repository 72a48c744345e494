import { EMPLOYEE_STATUS_NAMES, employeeExportApi, employeesApi, employeesImport } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { ButtonLink, choicesOf, List, Page, useApiQuery, useCan, useImportWizard } from '@ta/ui';
import { Plus, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { statusOf } from './employee-parts';

export function EmployeeListPage(): ReactNode {
  const departments = useApiQuery(employeesApi.listDepartments, {}).data?.items ?? [];
  const add = useCan()(employeesApi.createEmployee) && (
    <ButtonLink variant="primary" icon={Plus} to="/employees/add">
      Yeni çalışan
    </ButtonLink>
  );
  const wizard = useImportWizard({ spec: employeesImport });
  const actions = (
    <>
      {wizard.button}
      {add}
    </>
  );
  return (
    <Page title="Personel" description="Çalışanlarınız, görevleri ve giriş hesapları" actions={actions}>
      <List
        route={employeesApi.listEmployees}
        label="Personel"
        fullExport={employeeExportApi.exportEmployees}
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
        empty={{ icon: UserRound, title: 'Henüz çalışan yok', action: actions }}
      />
      {wizard.dialog}
    </Page>
  );
}
