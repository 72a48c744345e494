import type { ReactNode } from 'react';

const LINK = '-my-[3px] inline-block py-[3px] rounded-sm text-accent underline-offset-2 hover:underline';

export function PhoneLink({ phone }: { phone: string }): ReactNode {
  return (
    <a href={`tel:${phone.replace(/[^\d+]/g, '')}`} className={LINK}>
      {phone}
    </a>
  );
}

export function EmailLink({ email }: { email: string }): ReactNode {
  return (
    <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`} className={LINK}>
      {email}
    </a>
  );
}
