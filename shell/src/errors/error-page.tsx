import { Button, ButtonLink, cx, TONES, type Tone } from '@ta/ui';
import { ArrowLeft, LayoutDashboard, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { PlainPage } from '../chrome/plain-page';

interface ErrorPageProps {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  description: string;
  children: ReactNode;
}

export function ErrorPage({ icon: Icon, tone, title, description, children }: ErrorPageProps): ReactNode {
  return (
    <PlainPage title={title}>
      <div className="flex flex-col items-center gap-5 text-center">
        <span className={cx('flex size-14 items-center justify-center rounded-2xl', TONES[tone])}>
          <Icon aria-hidden className="size-7" />
        </span>
        <div>
          <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
          <p className="mt-2 text-muted">{description}</p>
        </div>
        {children}
      </div>
    </PlainPage>
  );
}

export function WaysOut(): ReactNode {
  const navigate = useNavigate();
  return (
    <div className="flex flex-wrap justify-center gap-2">
      <Button icon={ArrowLeft} onClick={() => void navigate(-1)}>
        Geri dön
      </Button>
      <ButtonLink variant="primary" icon={LayoutDashboard} to="/dashboard">
        Panele git
      </ButtonLink>
    </div>
  );
}
