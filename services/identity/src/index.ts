import type { ServiceDefinition } from '@ta/service-kit';
import { CompanyController } from './companies/company.controller';
import { Companies } from './companies/company.model';
import { Memberships, Roles } from './roles/role.model';
import { SampleChapters, SampleController } from './sample/sample.controller';
import { Sessions } from './sign-in/session.model';
import { SignInController } from './sign-in/sign-in.controller';
import { Users } from './users/user.model';

export const identityService: ServiceDefinition = {
  name: 'identity',
  controllers: [SignInController, CompanyController, SampleController],
  models: [Users, Companies, Memberships, Roles, Sessions, SampleChapters],
};
