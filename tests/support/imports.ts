/** Posts a file to an import as an outside program does. Returns `{status, body}`; a file's body is its bytes. */
export async function upload(client, path, content, { name = 'dosya.csv', ...fields } = {}) {
  const form = new FormData();
  form.append('file', new Blob([content]), name);
  for (const [field, value] of Object.entries(fields))
    form.append(field, typeof value === 'string' ? value : JSON.stringify(value));
  const headers = { cookie: client.cookie };
  const response = await fetch(client.url + path, { method: 'POST', body: form, headers });
  const isJson = response.headers.get('content-type')?.includes('json');
  return {
    status: response.status,
    body: isJson ? await response.json() : Buffer.from(await response.arrayBuffer()),
  };
}

/** Like `upload`, but returns the body, and throws unless the request succeeded. */
export async function uploadOk(client, path, content, fields?) {
  const { status, body } = await upload(client, path, content, fields);
  if (status >= 300) throw new Error(`POST ${path} gave ${status}: ${JSON.stringify(body)}`);
  return body;
}

export const importFile = (client, path, content, fields?) =>
  uploadOk(client, `${path}?commit=true`, content, fields);

export async function download(client, path) {
  const response = await fetch(client.url + path, { headers: { cookie: client.cookie } });
  if (!response.ok) throw new Error(`GET ${path} gave ${response.status}: ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}

/** `[created, updated, unchanged, refused]`. */
export const countsOf = ({ created, updated, unchanged, refused }) => [created, updated, unchanged, refused];
