import { movingInApi, type MovingIn } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Loaded, Page, useApiQuery } from '@ta/ui';
import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { StepCard } from '../month-end/step-card';
import { DialogButton } from '../treasury/dialog-button';
import { DateDialog } from './date-dialog';
import { DifferencesCard } from './differences-card';
import { StepList } from './step-list';
import { useBalanceSteps, useRecordSteps } from './use-steps';

function RecordsStep(): ReactNode {
  const steps = useRecordSteps();
  return (
    <StepCard
      step={1}
      state={steps.filter(({ status }) => status).length > 1 ? 'done' : 'waiting'}
      title="Kartlarınızı getirin"
      description="Elinizdeki listeler olduğu gibi yüklenir; her birinin şablonu da var."
    >
      <StepList steps={steps} />
    </StepCard>
  );
}

function describeDate({ date, isLocked }: MovingIn): string {
  if (!date) return 'Önce eski kayıtlarınızın bittiği günü seçin.';
  const day = `Devir tarihi ${formatDate(date)}.`;
  return isLocked ? `${day} Bu ay kapatıldığı için bakiyeler kesinleşti.` : `${day} Sıra önemli değil.`;
}

function BalancesStep({ movingIn }: { movingIn: MovingIn }): ReactNode {
  const { date, isLocked, trialBalanceEntryId } = movingIn;
  const steps = useBalanceSteps(movingIn);
  const isDone = isLocked || trialBalanceEntryId !== null;
  return (
    <StepCard
      step={2}
      state={steps.some(({ differs }) => differs) ? 'attention' : isDone ? 'done' : 'waiting'}
      title="Bakiyelerinizi getirin"
      description={describeDate(movingIn)}
      actions={
        <DialogButton
          route={movingInApi.setMovingDate}
          size="sm"
          icon={CalendarCheck}
          variant={date ? 'ghost' : 'primary'}
          dialog={(close) => <DateDialog date={date} onClose={close} />}
        >
          {date ? 'Tarihi değiştir' : 'Devir tarihini seç'}
        </DialogButton>
      }
    >
      <StepList steps={steps} isOpen={date !== null && !isLocked} />
    </StepCard>
  );
}

export function MovingInPage(): ReactNode {
  return (
    <Page
      title="Excel'den taşının"
      description="Excel'deki ya da eski programınızdaki kayıtları getirin. Size uymayan adımı geçin; bir dosyayı yeniden yüklemek hiçbir şeyi iki kez yazmaz."
    >
      <Loaded query={useApiQuery(movingInApi.getMovingIn, {})}>
        {(movingIn) => (
          <div className="grid items-start gap-4 xl:grid-cols-2">
            <div className="flex min-w-0 flex-col gap-4">
              <RecordsStep />
              <BalancesStep movingIn={movingIn} />
            </div>
            <DifferencesCard movingIn={movingIn} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
