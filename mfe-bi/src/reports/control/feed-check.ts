import { defineApi, NotificationFeed, type NotificationSource, type ServiceName } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { iconNamed } from '@ta/ui';
import { defineCheck, EXAMPLES, type Check } from './check';

/** Whatever a module puts in the bell needs attention too, so a new module needs no change here. */
export function feedCheck({ label, icon, requires, url, href }: NotificationSource): Check {
  const [, , service, ...path] = url.split('/');
  const { feed } = defineApi(service as ServiceName, {
    feed: {
      method: 'GET',
      path: `/${path.join('/')}`,
      summary: label,
      access: requires,
      reply: NotificationFeed,
    },
  });
  return defineCheck({
    subject: label,
    icon: iconNamed(icon),
    route: { ...feed, name: url },
    args: {},
    judge({ items, total }) {
      const [first] = items;
      if (!first) return null;
      return {
        tone: first.tone,
        title: `${label} (${formatNumber(String(total))})`,
        action: 'Listeyi aç',
        href: href ?? first.href,
        examples: items
          .slice(0, EXAMPLES)
          .map((item) => ({ name: item.title, note: item.detail, href: item.href })),
      };
    },
  });
}
