import { dataRule, Images, type DataPolicy } from '@ta/service-kit';
import { Items } from './catalogue/item.model';
import { Holds, SettledAttempts } from './holds/hold.model';
import { Recosts } from './stock/replay';

export const dataPolicy: DataPolicy = {
  rules: [
    dataRule(Images, {
      async scope(ctx) {
        const items = await ctx.db(Items).find({ 'imageIds.0': { $exists: true } });
        return { _id: { $in: items.flatMap(({ imageIds }) => imageIds) } };
      },
    }),
    dataRule(Items, { erasable: [] }),
    dataRule(Holds, { archived: false }),
    dataRule(SettledAttempts, { archived: false }),
    dataRule(Recosts, { archived: false }),
  ],
};
