import { ANALYSIS_MESSAGES, type ConnectionTest } from '@ta/contracts';
import type { Context } from '@ta/service-kit';
import { AnalysisSettings } from '../settings';
import type { Briefing } from './briefing';

export type ModelOutcome = { model: string } & ({ text: string } | { error: string });
type Fault = 'key' | 'quota' | 'rate' | 'network' | 'timeout' | 'other';

const FAULTS: Record<Fault, { error: string; suggestion: string }> = {
  key: {
    error: 'Geçersiz API anahtarı. Lütfen ayarları kontrol edin.',
    suggestion: 'API anahtarınızı kontrol edin',
  },
  quota: {
    error: 'API kotası doldu. Lütfen daha sonra tekrar deneyin.',
    suggestion: 'API kotanız dolmuş, ödeme yapın',
  },
  rate: {
    error: 'Çok fazla istek gönderildi. Lütfen bekleyin.',
    suggestion: 'Çok fazla istek, biraz bekleyin',
  },
  network: {
    error: 'Ağ bağlantısı hatası. İnternet bağlantınızı kontrol edin.',
    suggestion: 'İnternet bağlantınızı kontrol edin',
  },
  timeout: {
    error: 'Model zamanında yanıt vermedi. Lütfen tekrar deneyin.',
    suggestion: 'İnternet bağlantınızı kontrol edin',
  },
  other: { error: ANALYSIS_MESSAGES.failed, suggestion: 'Model adını ve adresini kontrol edin' },
};

const TEST = {
  instructions: 'Yalnızca şu JSON nesnesini döndür: {"durum": "tamam"}',
  data: 'Bağlantı testi',
};
const TEST_TIMEOUT_MS = 15_000;

interface Limits {
  maxTokens: number;
  timeoutMs: number;
  stopping?: AbortSignal;
}

async function complete(
  ctx: Context,
  { instructions, data }: Pick<Briefing, 'instructions' | 'data'>,
  { maxTokens, timeoutMs, stopping }: Limits,
): Promise<{ text: string } | { fault: Fault }> {
  // Loaded on first use, since most installations have no key.
  const { OpenAI } = await import('openai');
  const {
    TA_OPENAI_API_KEY: apiKey,
    TA_OPENAI_BASE_URL: baseURL,
    TA_OPENAI_MODEL: model,
  } = ctx.settings(AnalysisSettings);
  // Our own clock, because the SDK's stops once the headers have come.
  const timeout = AbortSignal.timeout(timeoutMs);
  try {
    const completion = await new OpenAI({
      apiKey,
      baseURL,
      organization: null,
      project: null,
      maxRetries: 0,
      logLevel: 'off',
    }).chat.completions.create(
      {
        model,
        messages: [
          { role: 'system', content: instructions },
          { role: 'user', content: data },
        ],
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- the older name, which local model servers understand too
        max_tokens: maxTokens,
        temperature: 0.1,
        response_format: { type: 'json_object' },
      },
      { signal: stopping ? AbortSignal.any([timeout, stopping]) : timeout },
    );
    const content = completion.choices[0]?.message.content;
    return { text: typeof content === 'string' ? content : '' };
  } catch (error) {
    const { status, code } = error as { status?: number; code?: string };
    // The provider's own message may quote the key.
    ctx.log.warn({ status, code }, 'The model did not answer');
    if (timeout.aborted) return { fault: 'timeout' };
    if (status === 401) return { fault: 'key' };
    if (status === 429) return { fault: code === 'insufficient_quota' ? 'quota' : 'rate' };
    return { fault: error instanceof OpenAI.APIConnectionError ? 'network' : 'other' };
  }
}

export async function askModel(
  ctx: Context,
  briefing: Briefing,
  stopping: AbortSignal,
): Promise<ModelOutcome> {
  const { TA_OPENAI_MODEL: model, TA_OPENAI_TIMEOUT_MS: timeoutMs } = ctx.settings(AnalysisSettings);
  const reply = await complete(ctx, briefing, { maxTokens: 4000, timeoutMs, stopping });
  return 'fault' in reply ? { model, error: FAULTS[reply.fault].error } : { model, ...reply };
}

export async function testModel(ctx: Context): Promise<ConnectionTest> {
  const timeoutMs = Math.min(TEST_TIMEOUT_MS, ctx.settings(AnalysisSettings).TA_OPENAI_TIMEOUT_MS);
  const reply = await complete(ctx, TEST, { maxTokens: 50, timeoutMs });
  return 'fault' in reply
    ? { state: 'error', suggestion: FAULTS[reply.fault].suggestion }
    : { state: 'connected', suggestion: null };
}
