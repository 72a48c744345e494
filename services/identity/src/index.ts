import { Images, type ServiceDefinition } from '@ta/service-kit';
import { CompanyController } from './companies/company.controller';
import { Companies } from './companies/company.model';
import { ImagesController } from './images/images.controller';
import { Links } from './links/link.model';
import { LinksController } from './links/links.controller';
import { Memberships, Roles } from './roles/role.model';
import { SampleChapters, SampleController } from './sample/sample.controller';
import { LimitSettings } from './sign-in/limits';
import { Sessions } from './sign-in/session.model';
import { SignInController } from './sign-in/sign-in.controller';
import { Users } from './users/user.model';

export const identityService: ServiceDefinition = {
  name: 'identity',
  controllers: [SignInController, LinksController, ImagesController, CompanyController, SampleController],
  models: [Users, Companies, Memberships, Roles, Sessions, SampleChapters, Links, Images],
  settings: [LimitSettings],
};
