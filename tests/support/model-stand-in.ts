import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const MODEL_KEY = 'stand-in-key';

function send(response, status, body) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** Ways to answer, each a function of the HTTP response. */
export const says = (content) => (response) =>
  send(response, 200, {
    object: 'chat.completion',
    choices: [
      {
        index: 0,
        message: {
          role: 'assistant',
          content: typeof content === 'string' ? content : JSON.stringify(content),
        },
      },
    ],
  });
export const refuses = (status, code) => (response) =>
  send(response, status, { error: { code, message: `Refused ${MODEL_KEY}` } });
export const hangs = () => {};
export const stalls = (response) =>
  response.writeHead(200, { 'content-type': 'application/json' }).write('{"choices":');
export const hangsUp = (response) => response.destroy();

/** Repeats the first computed figure and the first masked name, and makes one thing up. */
function halfTruthful(response, { messages }) {
  const data = messages[1].content;
  says({
    executive_summary: `Satışlarınız toplam ${/₺[\d.,]*\d/.exec(data)?.[0]} oldu.`,
    answer: `Önce ${/\[Ad-\w+\]/.exec(data)?.[0]} ile görüşün.`,
    insights: ['Satışlar 5200 TL, kâr marjı %31.'],
  })(response);
}

/** A chat-completions server on loopback, for the real SDK to talk to. */
export async function startModelStandIn() {
  const server = createServer(async (request, response) => {
    const body = await json(request);
    standIn.requests.push(body);
    const isRight =
      request.url === '/v1/chat/completions' && request.headers.authorization === `Bearer ${MODEL_KEY}`;
    (isRight ? standIn.answer : refuses(401, 'invalid_api_key'))(response, body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const standIn = {
    requests: [],
    answer: halfTruthful,
    settings: {
      TA_OPENAI_API_KEY: MODEL_KEY,
      TA_OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
      TA_OPENAI_MODEL: 'deneme-modeli',
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
  return standIn;
}
