import {
  advancesApi,
  employeesApi,
  leaveApi,
  moneyAccountsApi,
  payrollApi,
  payrollSettingsApi,
} from '@ta/contracts';
import { addDays, monthOf, startOfMonth } from '@ta/domain';
import type { Chapter } from '../sample';

const STAFF = [
  {
    name: 'Örnek Depo Sorumlusu',
    email: 'depo@ornek-gida.example',
    department: 'Depo',
    position: 'Depo sorumlusu',
    salary: '42000',
  },
  {
    name: 'Örnek Satış Temsilcisi',
    email: 'satis@ornek-gida.example',
    department: 'Satış',
    position: 'Satış temsilcisi',
    salary: '38000',
  },
];

/** It posts only in last month, which stays open, and pays from an account that it fills itself. */
export const personnel: Chapter = {
  name: 'personnel',
  async write(sample) {
    const { today } = sample;
    const startDate = startOfMonth(today, -1);
    const ids: string[] = [];
    for (const person of STAFF)
      ids.push((await sample.send(employeesApi.createEmployee, { body: { ...person, startDate } })).id);
    const [storekeeper = '', seller = ''] = ids;

    const sick = await sample.send(leaveApi.requestLeave, {
      body: { employeeId: storekeeper, kind: 'sick', from: today, to: addDays(today, 1) },
    });
    await sample.send(leaveApi.approveLeave, { params: { id: sick.id }, body: {} });
    await sample.send(leaveApi.requestLeave, {
      body: {
        employeeId: seller,
        kind: 'unpaid',
        from: addDays(today, 3),
        to: addDays(today, 5),
        note: 'Taşınma',
      },
    });

    const { parameters } = await sample.send(payrollSettingsApi.getPayrollSettings, {});
    const hasParameters = (date: string): boolean =>
      parameters.some(({ from }) => from === `${date.slice(0, 4)}-01`);
    if (!hasParameters(startDate)) return;

    const { id: accountId } = await sample.send(moneyAccountsApi.createMoneyAccount, {
      body: { kind: 'bank', name: 'Örnek Bankası maaş hesabı' },
    });
    await sample.send(moneyAccountsApi.setOpeningBalance, {
      params: { id: accountId },
      body: { date: startDate, amount: '80000' },
    });
    await sample.send(advancesApi.createAdvance, {
      body: { employeeId: seller, date: addDays(startDate, 14), amount: '5000', accountId },
    });
    const params = { month: monthOf(startDate) };
    await sample.send(payrollApi.createRun, { body: params });
    await sample.send(payrollApi.approveRun, { params, body: {} });
    await sample.send(payrollApi.payRun, {
      params,
      body: { date: addDays(startOfMonth(today), -1), accountId },
    });
    if (hasParameters(today)) await sample.send(payrollApi.createRun, { body: { month: monthOf(today) } });
  },
};
