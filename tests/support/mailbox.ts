import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { eventually } from './eventually';

/** Reads a raw mail. `link` is the path and query of its link, which suits `page.goto` on any port. */
export async function readMail(source) {
  const { to, replyTo, subject, text, html, attachments } = await simpleParser(source);
  const url = text.match(/https?:\/\/\S+\?token=\S+/)?.[0];
  const { pathname, search, searchParams } = url ? new URL(url) : {};
  return {
    to: to.value.map(({ address }) => address),
    replyTo: replyTo?.value[0].address,
    subject,
    text,
    html,
    attachments,
    url,
    link: url && pathname + search,
    token: searchParams?.get('token'),
  };
}

/** The mails that an instance without SMTP has kept under its data folder. */
export class Mailbox {
  private readonly read = new Map();

  constructor(private readonly dataFolder: () => string) {}

  /** Every mail to an address so far, oldest first. */
  async to(address) {
    const folder = join(this.dataFolder(), 'mail');
    const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.eml')) : [];
    for (const name of files.filter((each) => !this.read.has(each)))
      this.read.set(name, await readMail(readFileSync(join(folder, name))));
    return files
      .sort()
      .map((name) => this.read.get(name))
      .filter((mail) => mail.to.includes(address));
  }

  /** Waits for the `nth` mail to an address whose subject holds the given words. */
  waitFor(address, subject = '', nth = 1) {
    return eventually(async () => {
      const mail = (await this.to(address)).filter((each) => each.subject.includes(subject))[nth - 1];
      if (!mail) throw new Error(`No mail ${nth} to ${address} about "${subject}"`);
      return mail;
    });
  }
}
