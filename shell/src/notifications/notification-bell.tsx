import { formatNumber } from '@ta/domain';
import { Button, cx, EmptyState, iconNamed, Popover, Spinner, TextLink, TONES } from '@ta/ui';
import { Bell, BellOff } from 'lucide-react';
import { createElement, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useNotifications, type Group } from './use-notifications';

export function NotificationBell(): ReactNode {
  const groups = useNotifications();
  const unread = groups.flatMap(({ items }) => items).filter(({ isUnread }) => isUnread).length;
  const shown = groups.filter(({ items, hasFailed }) => items.length > 0 || hasFailed);

  return (
    <Popover
      label="Bildirimler"
      trigger={
        <button
          type="button"
          aria-label={unread > 0 ? `Bildirimler (${unread} okunmamış)` : 'Bildirimler'}
          className="relative flex size-8 shrink-0 items-center justify-center rounded-lg text-muted hover:bg-hover hover:text-ink"
        >
          <Bell aria-hidden className="size-4" />
          {unread > 0 && (
            <span className="absolute -top-0.5 -right-0.5 min-w-4 rounded-full bg-accent px-1 text-[0.625rem] leading-4 font-semibold text-on-accent">
              {unread}
            </span>
          )}
        </button>
      }
    >
      {(close) => (
        <>
          <header className="flex h-12 items-center justify-between pr-2 pl-4">
            <h2 className="text-sm font-semibold">Bildirimler</h2>
            {unread > 0 && (
              <Button
                size="sm"
                variant="ghost"
                onClick={() => groups.forEach((group) => group.markRead(group.items))}
              >
                Tümünü okundu say
              </Button>
            )}
          </header>
          {shown.map((group) => (
            <GroupList key={group.source.url} group={group} onOpen={close} />
          ))}
          {shown.length === 0 &&
            (groups.some(({ isPending }) => isPending) ? (
              <Spinner />
            ) : (
              <EmptyState
                icon={BellOff}
                title="Bildirim yok"
                description="İlgilenmeniz gereken bir şey olduğunda burada görünür."
              />
            ))}
        </>
      )}
    </Popover>
  );
}

function GroupList({ group, onOpen }: { group: Group; onOpen: () => void }): ReactNode {
  const { source, items, total, hasFailed, markRead } = group;
  return (
    <section className="border-t p-1.5">
      <div className="flex items-center justify-between gap-2 px-2.5 py-1.5 text-xs">
        <h3 className="font-medium text-muted">{source.label}</h3>
        {source.href && total > 0 && (
          <TextLink to={source.href} onClick={onOpen}>
            Tümü ({formatNumber(String(total))})
          </TextLink>
        )}
      </div>
      {hasFailed && (
        <p role="alert" className="px-2.5 pb-2 text-table text-bad">
          Bu bildirimler şu anda alınamıyor.
        </p>
      )}
      <ul>
        {items.map((item) => (
          <li key={item.id}>
            <Link
              to={item.href}
              onClick={() => {
                markRead([item]);
                onOpen();
              }}
              className="flex items-center gap-3 rounded-lg px-2.5 py-2 -outline-offset-2 hover:bg-hover"
            >
              <span
                className={cx(
                  'flex size-8 shrink-0 items-center justify-center rounded-lg',
                  TONES[item.tone],
                )}
              >
                {createElement(iconNamed(source.icon), { 'aria-hidden': true, className: 'size-4' })}
              </span>
              <span className="min-w-0 flex-1">
                <span
                  className={cx(
                    'line-clamp-2 text-table break-words',
                    item.isUnread ? 'font-semibold' : 'text-muted',
                  )}
                >
                  {item.title}
                </span>
                <span className="block truncate text-xs text-muted">{item.detail}</span>
              </span>
              {item.isUnread && (
                <span role="img" aria-label="Okunmadı" className="size-2 shrink-0 rounded-full bg-accent" />
              )}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
