import { Controller } from '@nestjs/common';
import {
  analysesApi,
  ANALYSIS_MESSAGES,
  type ConnectionTest,
  type Input,
  type ModelState,
} from '@ta/contracts';
import { Handles, throttle, type Context } from '@ta/service-kit';
import { testModel } from './client';
import { modelStateOf, setOptIn } from './permission';

const TRUSTED_FOR_MS = 5 * 60_000;
const TESTS_PER_HOUR = 30;

@Controller()
export class ModelController {
  /** Each test is paid for, so one that passed serves everybody for a while. */
  private passedAt = -Infinity;

  @Handles(analysesApi.getModelState)
  getModelState(ctx: Context): Promise<ModelState> {
    return modelStateOf(ctx);
  }

  @Handles(analysesApi.setModelOptIn)
  setModelOptIn(ctx: Context, { body }: Input<typeof analysesApi.setModelOptIn>): Promise<ModelState> {
    return setOptIn(ctx, body.optedIn);
  }

  @Handles(analysesApi.testConnection)
  async testConnection(ctx: Context): Promise<ConnectionTest> {
    if (!(await modelStateOf(ctx)).model) return { state: 'error', suggestion: ANALYSIS_MESSAGES.noKey };
    const now = ctx.now().getTime();
    if (now - this.passedAt < TRUSTED_FOR_MS) return { state: 'connected', suggestion: null };
    await throttle(ctx, { name: 'model-test', key: ctx.companyId, max: TESTS_PER_HOUR, windowMinutes: 60 });
    const test = await testModel(ctx);
    if (test.state === 'connected') this.passedAt = now;
    return test;
  }
}
