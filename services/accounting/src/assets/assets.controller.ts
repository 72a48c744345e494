import { Controller } from '@nestjs/common';
import { assetsApi as api, type AssetDetail, type Done, type Input, type Reply } from '@ta/contracts';
import { money } from '@ta/domain';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { Assets, getAsset } from './asset.model';
import { disposeOfAsset, reinstateAsset } from './disposal';
import { presentAsset, presentAssetDetail } from './present-asset';
import { createAsset, deleteAsset, replaceAsset } from './register';

const SORTS = { number: 'number', acquiredOn: 'acquiredOn', cost: 'cost' };

@Controller()
export class AssetsController {
  @Handles(api.listAssets)
  async list(ctx: Context, { query }: Input<typeof api.listAssets>): Promise<Reply<typeof api.listAssets>> {
    const filter = { ...searchFilter(query.q), ...(query.state && { state: query.state }) };
    const [page, { cost, accumulated }] = await Promise.all([
      listPage(ctx.db(Assets), { query, filter, sorts: SORTS, omit: ['charges'] }, presentAsset),
      ctx.db(Assets).sum({ ...filter, disposal: null }, { cost: 'cost', accumulated: 'accumulated' }),
    ]);
    const totals = {
      cost: money.format(cost),
      accumulated: money.format(accumulated),
      bookValue: money.format(cost - accumulated),
    };
    return { ...page, totals };
  }

  @Handles(api.createAsset)
  create(ctx: Context, { body }: Input<typeof api.createAsset>): Promise<AssetDetail> {
    return createAsset(ctx, body);
  }

  @Handles(api.getAsset)
  async get(ctx: Context, { params }: Input<typeof api.getAsset>): Promise<AssetDetail> {
    return presentAssetDetail(await getAsset(ctx, params.id));
  }

  @Handles(api.replaceAsset)
  replace(ctx: Context, { params, body }: Input<typeof api.replaceAsset>): Promise<AssetDetail> {
    return replaceAsset(ctx, params.id, body);
  }

  @Handles(api.deleteAsset)
  delete(ctx: Context, { params }: Input<typeof api.deleteAsset>): Promise<Done> {
    return deleteAsset(ctx, params.id);
  }

  @Handles(api.disposeOfAsset)
  dispose(ctx: Context, { params, body }: Input<typeof api.disposeOfAsset>): Promise<AssetDetail> {
    return disposeOfAsset(ctx, params.id, body);
  }

  @Handles(api.reinstateAsset)
  reinstate(ctx: Context, { params }: Input<typeof api.reinstateAsset>): Promise<AssetDetail> {
    return reinstateAsset(ctx, params.id);
  }
}
