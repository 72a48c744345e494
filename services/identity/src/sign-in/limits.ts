import { addressKey, limitSetting, type Context, type Limit } from '@ta/service-kit';
import * as z from 'zod';

export const LimitSettings = z.object({
  TA_LIMIT_SIGN_UPS: limitSetting(30),
  TA_LIMIT_ACCOUNT_FAILURES: limitSetting(10),
  TA_LIMIT_ADDRESS_FAILURES: limitSetting(100),
  TA_LIMIT_ACCOUNT_MAILS: limitSetting(5),
  TA_LIMIT_ADDRESS_MAILS: limitSetting(30),
});

function limitOf(
  name: keyof z.infer<typeof LimitSettings>,
  windowMinutes: number,
  keyOf: (whose: string) => string = String,
): (ctx: Context, whose: string) => Limit {
  return (ctx, whose) => ({
    name,
    key: keyOf(whose),
    max: ctx.settings(LimitSettings)[name],
    windowMinutes,
  });
}

export const signUpsFrom = limitOf('TA_LIMIT_SIGN_UPS', 60, addressKey);
export const failuresOf = limitOf('TA_LIMIT_ACCOUNT_FAILURES', 15);
export const wrongCodesOf = (ctx: Context, userId: string): Limit => ({
  ...failuresOf(ctx, userId),
  name: 'wrong-codes',
});
export const failuresFrom = limitOf('TA_LIMIT_ADDRESS_FAILURES', 15, addressKey);
export const mailsTo = limitOf('TA_LIMIT_ACCOUNT_MAILS', 60);
export const mailsFrom = limitOf('TA_LIMIT_ADDRESS_MAILS', 60, addressKey);
