export const INBOX = '/api/sales/e-inbox';

/** Uploads `{name: content}` and gives the receipts. */
export async function upload(client, files) {
  const body = new FormData();
  for (const [name, content] of Object.entries(files)) body.append('files', new Blob([content]), name);
  const response = await fetch(client.url + INBOX, {
    method: 'POST',
    headers: { cookie: client.cookie },
    body,
  });
  return (await response.json()).items;
}

/** Uploads one invoice, and gives its entry with what can be done to it. */
export async function receive(client, xml) {
  const [{ id, outcome, reason }] = await upload(client, { 'fatura.xml': xml });
  if (outcome !== 'added') throw new Error(`The invoice was ${outcome}: ${reason}`);
  const path = `${INBOX}/${id}`;
  const draft = (body = {}) => client.post(`${path}/draft`, body);
  return {
    ...(await client.get(path)),
    path,
    draft,
    read: () => client.get(path),
    choose: (choices) => client.patch(path, choices),
    refusal: async (body = {}) => (await client.send('POST', `${path}/draft`, body)).body.code,
    issue: async () => client.post(`/api/sales/documents/${(await draft()).id}/issue`, {}),
  };
}
