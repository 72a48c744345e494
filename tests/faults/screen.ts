/** An open screen's line to a gateway. `heard` gathers the server-sent events as text. */
export async function openScreen(gatewayUrl, { cookie }) {
  const closing = new AbortController();
  const response = await fetch(`${gatewayUrl}/api/live`, { headers: { cookie }, signal: closing.signal });
  expect(response.status).toBe(200);
  const screen = { heard: '', close: () => closing.abort() };
  void (async () => {
    for await (const chunk of response.body) screen.heard += Buffer.from(chunk).toString();
  })().catch(() => undefined);
  return screen;
}
