import { Controller } from '@nestjs/common';
import {
  privacyApi as api,
  type Anonymisation,
  type FileBytes,
  type Input,
  type PersonReview,
  type Reply,
} from '@ta/contracts';
import { Handles, type Context, type Exchange } from '@ta/service-kit';
import { Companies } from '../companies/company.model';
import { Anonymisations, presentAnonymisation } from './anonymisation.model';
import { anonymisePerson } from './anonymise';
import { sendArchive, withheldServices } from './archive';
import { reviewPerson, searchPeople } from './people';

@Controller()
export class PrivacyController {
  @Handles(api.checkCompanyArchive)
  async checkArchive(ctx: Context): Promise<Reply<typeof api.checkCompanyArchive>> {
    return { withheld: await withheldServices(ctx) };
  }

  @Handles(api.downloadCompanyArchive)
  async companyArchive(ctx: Context, _input: unknown, exchange: Exchange): Promise<FileBytes> {
    const { name } = await ctx.db(Companies).get(ctx.companyId, 'Şirket');
    return sendArchive(ctx, exchange, {
      title: `${name} verileri`,
      audit: {
        action: 'company.exported',
        recordId: ctx.companyId,
        summary: 'Şirketin tüm verileri indirildi',
      },
    });
  }

  @Handles(api.searchPeople)
  async search(
    ctx: Context,
    { query }: Input<typeof api.searchPeople>,
  ): Promise<Reply<typeof api.searchPeople>> {
    return { items: await searchPeople(ctx, query.q) };
  }

  @Handles(api.getPersonReview)
  async review(ctx: Context, { params }: Input<typeof api.getPersonReview>): Promise<PersonReview> {
    return (await reviewPerson(ctx, params)).review;
  }

  @Handles(api.downloadPersonArchive)
  async personArchive(
    ctx: Context,
    { params }: Input<typeof api.downloadPersonArchive>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const { review, subject } = await reviewPerson(ctx, params);
    return sendArchive(ctx, exchange, {
      title: `${review.name} kişisel verileri`,
      about: subject,
      audit: {
        action: 'person.exported',
        recordId: params.id,
        summary: `${review.name} adlı kişinin verileri indirildi`,
      },
    });
  }

  @Handles(api.anonymisePerson)
  anonymise(ctx: Context, { body }: Input<typeof api.anonymisePerson>): Promise<Anonymisation> {
    return anonymisePerson(ctx, body);
  }

  @Handles(api.listAnonymisations)
  async list(ctx: Context): Promise<Reply<typeof api.listAnonymisations>> {
    return {
      items: (await ctx.db(Anonymisations).find({}, { sort: { _id: -1 } })).map(presentAnonymisation),
    };
  }
}
