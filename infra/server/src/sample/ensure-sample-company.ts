import { companyApi, Refusal, SAMPLE_LOGIN, sampleApi, signInApi, type Company } from '@ta/contracts';
import { businessDateAt } from '@ta/domain';
import type { RunningGateway } from '@ta/gateway';
import { PLATFORM } from '@ta/service-kit';
import { CHAPTERS } from './chapters';
import { ApiClient, Sample, type Chapter } from './sample';

const COMPANY_NAME = 'Örnek Toptan Gıda (örnek şirket)';
/** Idempotency keys are kept for 30 days. Without them, resuming a chapter would write it twice. */
const WRITABLE_FOR_MS = 28 * 24 * 60 * 60 * 1000;

type Host = Pick<RunningGateway, 'url' | 'peers'>;

export interface SampleReport {
  /** The chapters that this run wrote to their end. */
  written: string[];
  /** Where a visitor's changes stood in the way, by chapter or `sign-in`. */
  refused: Record<string, string>;
}

const originOf = (companyId: string): { companyId: string; actor: null; requestId: string } => ({
  companyId,
  actor: null,
  requestId: 'sample-company',
});

/**
 * Makes the sample company through the public API, or whatever of it an earlier run left unmade.
 * Only an outage is thrown: a refusal ends its chapter for good, since the company is then the visitor's.
 */
export async function ensureSampleCompany(
  host: Host,
  chapters: readonly Chapter[] = CHAPTERS,
): Promise<SampleReport> {
  const report: SampleReport = { written: [], refused: {} };
  const { names } = await host.peers.call(originOf(PLATFORM), sampleApi.listFinishedChapters, {});
  const unfinished = chapters.filter(({ name }) => !names.includes(name));
  if (unfinished.length === 0) return report;

  const noteRefusal =
    (step: string) =>
    (error: unknown): undefined => {
      if (!(error instanceof Refusal) || error.status >= 500) throw error;
      report.refused[step] = error.message;
    };

  const client = new ApiClient(host.url);
  const company = await enter(host, client).catch(noteRefusal('sign-in'));
  if (!company) return report;
  const createdAt = new Date(company.createdAt);
  const isWritable = Date.now() - createdAt.getTime() < WRITABLE_FOR_MS;
  const today = businessDateAt(createdAt, company.settings.timezone);

  for (const { name, write } of unfinished) {
    if (isWritable) {
      const sample = new Sample(client, name, today, (route, args) =>
        host.peers.call(originOf(company.id), route, args),
      );
      await write(sample).then(() => report.written.push(name), noteRefusal(name));
    }
    await host.peers.call(originOf(PLATFORM), sampleApi.finishChapter, { body: { name } });
  }
  await client.call(signInApi.logout, {});
  return report;
}

async function enter(host: Host, client: ApiClient): Promise<Company> {
  const registration = {
    ...SAMPLE_LOGIN,
    name: 'Örnek Kullanıcı',
    phone: '+905550000000',
    companyName: COMPANY_NAME,
  };
  const { company } = await client
    .call(signInApi.register, { body: registration })
    .catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.code !== 'auth/email-already-in-use') throw error;
      return client.call(signInApi.login, { body: SAMPLE_LOGIN });
    });
  return company.isSample ? company : host.peers.call(originOf(company.id), companyApi.markSample, {});
}

/** For a start-up to call. It never throws, since the product is of use without its sample. */
export async function offerSampleCompany(host: Host): Promise<void> {
  try {
    const { refused } = await ensureSampleCompany(host);
    for (const [step, why] of Object.entries(refused))
      console.warn(`The sample company's ${step} stopped short: ${why}`);
  } catch (error) {
    console.warn(`The sample company is unfinished, and the next start goes on with it: ${String(error)}`);
  }
}
