import type { MailRecord } from '../outbox/mail.model';

type Message = MailRecord['message'];

/** A mail as plain text. Any part may hold what a user typed; `compose` escapes them all. */
export interface Letter {
  subject: string;
  heading: string;
  paragraphs: string[];
  facts?: [label: string, value: string][];
  button?: { label: string; linkId: string };
  footnote?: string;
}

const escape = (text: string): string =>
  text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/\r?\n/g, '<br>');

/** It names the link's random id, so nothing that a user typed beforehand can stand in for it. */
const placeholderOf = (linkId: string): string => `{{link:${linkId}}}`;

const MUTED = 'color:#5b6472;font-size:13px';

function htmlOf({ heading, paragraphs, facts = [], button, footnote }: Letter): string {
  const rows = facts.map(
    ([label, value]) =>
      `<tr><td style="${MUTED};padding:6px 20px 6px 0;vertical-align:top;white-space:nowrap">${escape(label)}</td><td style="padding:6px 0">${escape(value)}</td></tr>`,
  );
  const url = button && placeholderOf(button.linkId);
  return [
    '<!doctype html><html lang="tr"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>',
    '<body style="margin:0;padding:24px 12px;background:#f4f5f7;color:#171a21;font:15px/1.55 system-ui,Arial,sans-serif">',
    '<div style="max-width:520px;margin:auto;padding:28px;background:#fff;border:1px solid #e2e5ea;border-radius:12px">',
    `<p style="${MUTED};margin:0;font-weight:600">Ticari Asistan</p>`,
    `<h1 style="margin:8px 0 16px;font-size:20px">${escape(heading)}</h1>`,
    ...paragraphs.map((paragraph) => `<p>${escape(paragraph)}</p>`),
    rows.length > 0 && `<table role="presentation">${rows.join('')}</table>`,
    button &&
      `<p style="margin:24px 0"><a href="${url}" style="display:inline-block;padding:11px 20px;background:#08736a;color:#fff;border-radius:8px;font-weight:600;text-decoration:none">${escape(button.label)}</a></p>`,
    button &&
      `<p style="${MUTED}">Düğme çalışmazsa bu adresi tarayıcınıza yapıştırın:<br><span style="word-break:break-all">${url}</span></p>`,
    footnote && `<p style="${MUTED};margin-bottom:0">${escape(footnote)}</p>`,
    '</div></body></html>',
  ]
    .filter(Boolean)
    .join('\n');
}

function textOf({ heading, paragraphs, facts = [], button, footnote }: Letter): string {
  return [
    heading,
    ...paragraphs,
    facts.map(([label, value]) => `${label}: ${value}`).join('\n'),
    button && `${button.label}:\n${placeholderOf(button.linkId)}`,
    footnote,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function compose(letter: Letter): Message {
  return { subject: letter.subject.replace(/\s+/g, ' '), html: htmlOf(letter), text: textOf(letter) };
}

export function withLink({ subject, html, text }: Message, linkId: string, url: string): Message {
  const placeholder = placeholderOf(linkId);
  return {
    subject,
    html: html.split(placeholder).join(escape(url)),
    text: text.split(placeholder).join(url),
  };
}
