import { Images, type ServiceDefinition } from '@ta/service-kit';
import { AccountController } from './account/account.controller';
import { ApiKeys } from './api-keys/api-key.model';
import { ApiKeysController } from './api-keys/api-keys.controller';
import { CompanyController } from './companies/company.controller';
import { LetterheadController } from './companies/letterhead.controller';
import { Companies } from './companies/company.model';
import { OwnCompaniesController } from './companies/own-companies.controller';
import { ImagesController } from './images/images.controller';
import { Invitations } from './invitations/invitation.model';
import { InvitationsController } from './invitations/invitations.controller';
import { InvitationSettings } from './invitations/invite';
import { Links } from './links/link.model';
import { LinksController } from './links/links.controller';
import { ColleaguesController } from './members/colleagues.controller';
import { LoginsController } from './members/logins.controller';
import { MembersController } from './members/members.controller';
import { Trials } from './platform/plans';
import { PlatformController } from './platform/platform.controller';
import { Policy, policySubscription } from './platform/policy';
import { RecoveryController } from './recovery/recovery.controller';
import { Memberships, Roles } from './roles/role.model';
import { RolesController } from './roles/roles.controller';
import { SampleChapters, SampleController } from './sample/sample.controller';
import { LimitSettings } from './sign-in/limits';
import { Sessions } from './sign-in/session.model';
import { SignInController } from './sign-in/sign-in.controller';
import { EncryptionSettings } from './totp/sealed-secret';
import { SecondFactors } from './totp/second-factor.model';
import { TotpController } from './totp/totp.controller';
import { Users } from './users/user.model';
import { dataPolicy } from './privacy/data-policy';
import { Anonymisations } from './privacy/anonymisation.model';
import { finishAnonymisations } from './privacy/anonymise';
import { PrivacyController } from './privacy/privacy.controller';

export { Companies };
export { createSuperAdmin } from './platform/create-super-admin';

export const identityService: ServiceDefinition = {
  name: 'identity',
  data: dataPolicy,
  controllers: [
    SignInController,
    AccountController,
    RecoveryController,
    TotpController,
    LinksController,
    ImagesController,
    CompanyController,
    LetterheadController,
    OwnCompaniesController,
    RolesController,
    MembersController,
    ColleaguesController,
    LoginsController,
    InvitationsController,
    ApiKeysController,
    SampleController,
    PlatformController,
    PrivacyController,
  ],
  models: [
    Users,
    Companies,
    Memberships,
    Roles,
    Invitations,
    ApiKeys,
    Sessions,
    SampleChapters,
    Links,
    Images,
    Policy,
    Trials,
    SecondFactors,
    Anonymisations,
  ],
  jobs: [finishAnonymisations],
  subscriptions: [policySubscription],
  settings: [LimitSettings, InvitationSettings, EncryptionSettings],
};
