import { randomUUID } from 'node:crypto';
import { Client, PASSWORD } from './client';

export const newAddress = () => `${randomUUID()}@example.com`;

export const addRole = (owner, permissions, extra = {}) =>
  owner.post('/api/identity/roles', { name: `Rol ${randomUUID().slice(0, 8)}`, permissions, ...extra });

/** Invites an address, and returns the invitation with its mailed `token` and `link`. */
export async function invite(owner, mailbox, roleId, email = newAddress()) {
  const earlier = (await mailbox.to(email)).filter(({ subject }) => subject.includes('davet')).length;
  const invitation = await owner.post('/api/identity/invitations', { email, roleId });
  const { token, link } = await mailbox.waitFor(email, 'davet', earlier + 1);
  return { ...invitation, token, link };
}

/** A new login in the owner's company, signed in. */
export async function addMember(owner, mailbox, roleId) {
  const { token } = await invite(owner, mailbox, roleId);
  const member = new Client(owner.url);
  await member.post('/api/identity/invitations/accept', {
    token,
    name: 'Deneme Çalışan',
    password: PASSWORD,
  });
  member.me = await member.get('/api/identity/me');
  return member;
}

/** Brings a signed-in user of another company into the owner's. */
export async function joinCompany(owner, mailbox, roleId, guest) {
  const { token } = await invite(owner, mailbox, roleId, guest.me.email);
  await guest.post('/api/identity/invitations/accept', { token });
}
