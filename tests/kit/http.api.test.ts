import { Controller, Get } from '@nestjs/common';
import { allOf, defineApi } from '@ta/contracts';
import { Handles } from '@ta/service-kit';
import { sign } from 'jsonwebtoken';
import * as z from 'zod';
import { eventually } from '../support/eventually';
import { contextIn, SECRET, useToyServices } from '../support/toy-services';

const route = (path, access) => ({ method: 'GET', path, summary: path, access, reply: z.unknown() });
const api = defineApi('sales', {
  guarded: route('/guarded', allOf('sales:view')),
  inside: route('/inside', 'internal'),
  slow: route('/slow', 'internal'),
});
let finishSlowRequest;

@Controller()
class ToyController {
  @Handles(api.guarded)
  async guarded(ctx) {
    return { companyId: ctx.companyId };
  }

  @Handles(api.inside)
  async inside() {
    return {};
  }

  @Handles(api.slow)
  slow() {
    return new Promise((resolve) => (finishSlowRequest = resolve));
  }

  @Get('/api/sales/forgotten')
  forgotten() {
    return { secret: true };
  }
}

const definition = { name: 'sales', controllers: [ToyController], models: [] };
const services = useToyServices();
let service;
beforeAll(async () => (service = await services.start(definition)));

const actorWith = (...permissions) => ({ id: 'u', name: 'Deneme', role: 'admin', permissions });
const tokenOf = (claims = {}, options = {}, secret = SECRET) =>
  sign({ via: 'gateway', companyId: 'ours', actor: actorWith('*'), ...claims }, secret, {
    audience: 'sales',
    expiresIn: 600,
    ...options,
  });
const get = (path, token, headers = {}) =>
  fetch(service.url + path, { headers: { authorization: `Bearer ${token}`, ...headers } });

test('the company comes from the token and nowhere else', async () => {
  const response = await get('/api/sales/guarded?companyId=theirs', tokenOf(), { 'x-company-id': 'theirs' });
  expect(await response.json()).toEqual({ companyId: 'ours' });
});

test.each([
  ['for another service', () => tokenOf({}, { audience: 'accounting' })],
  ['that has expired', () => tokenOf({}, { expiresIn: -1 })],
  ['signed with another secret', () => tokenOf({}, {}, 'another-secret')],
  ['that is not signed', () => tokenOf({}, { algorithm: 'none' }, null)],
  ['without a user', () => tokenOf({ actor: null })],
  ['that is empty', () => ''],
])('a token %s is refused', async (_what, token) => {
  expect((await get('/api/sales/guarded', token())).status).toBe(401);
});

test("a user without the route's permission is refused", async () => {
  expect((await get('/api/sales/guarded', tokenOf({ actor: actorWith('products:view') }))).status).toBe(403);
});

test('an internal route answers services, and no request that came by the gateway', async () => {
  expect((await get('/internal/inside', tokenOf({ via: 'service' }))).status).toBe(200);
  expect((await get('/internal/inside', tokenOf())).status).toBe(403);
});

test('a handler without a contract is denied to everyone', async () => {
  for (const via of ['gateway', 'service']) {
    expect((await get('/api/sales/forgotten', tokenOf({ via }))).status).toBe(403);
  }
});

test('a stopping service answers the request in progress, and does not wait for the caller to hang up', async () => {
  const directory = {};
  const stopping = await services.start(definition, { directory });
  const caller = await services.start({ name: 'accounting', controllers: [], models: [] }, { directory });
  const reply = contextIn(caller).call(api.slow, {});
  await eventually(() => expect(finishSlowRequest).toBeDefined());

  const stopped = stopping.stop();
  await eventually(() => expect(fetch(stopping.url)).rejects.toThrow());
  finishSlowRequest({ done: true });
  expect(await reply).toEqual({ done: true });
  await stopped;
});

test('a stopping service tells a job in progress, and takes no requests while it waits for it', async () => {
  const [begun, finish] = [Promise.withResolvers<AbortSignal>(), Promise.withResolvers()];
  const run = (_ctx, signal) => (begun.resolve(signal), finish.promise);
  const service = await services.start({ ...definition, jobs: [{ name: 'long', intervalMs: () => 0, run }] });
  const signal = await begun.promise;
  expect(signal.aborted).toBe(false);

  let hasStopped = false;
  const stopped = service.stop().then(() => (hasStopped = true));
  await eventually(() => expect(fetch(service.url)).rejects.toThrow());
  expect([signal.aborted, hasStopped]).toEqual([true, false]);
  finish.resolve();
  await stopped;
});
