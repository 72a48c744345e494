import * as z from 'zod';

export const MAX_NOTIFICATIONS = 20;

/** Something that needs the caller's attention now. It leaves the bell when its service stops listing it. */
export const Notification = z
  .object({
    /** Unique in its feed. The bell remembers read ids, so give a new one when the matter is news again. */
    id: z.string(),
    title: z.string(),
    detail: z.string().nullable(),
    /** The page where it is dealt with. */
    href: z.string(),
    tone: z.enum(['info', 'warn', 'bad']),
  })
  .meta({ id: 'Notification' });
export type Notification = z.infer<typeof Notification>;

/** The reply of every route that a manifest lists under `notifications`. */
export const NotificationFeed = z.object({
  /** The most pressing first; the bell shows up to `MAX_NOTIFICATIONS`. */
  items: z.array(Notification),
  /** How many there are, with those left out. */
  total: z.int(),
});
export type NotificationFeed = z.infer<typeof NotificationFeed>;
