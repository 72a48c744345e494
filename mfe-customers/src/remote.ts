import { defineRemote } from '@ta/module-kit';
import { lazy } from 'react';
import { DueFollowUps, FollowUpsPage } from './activities/follow-ups';
import { OpportunityPage } from './opportunities/opportunity-page';
import { AddPartyPage, EditPartyPage } from './parties/party-form-page';
import { PartyListPage } from './parties/party-list-page';
import { PartyPage } from './parties/party-page';
import { PaymentPage } from './payment/payment-page';
import styles from './styles.css';

export default defineRemote({
  name: 'customers',
  styles,
  pages: {
    '/modules/customers': PartyListPage,
    '/modules/customers/add': AddPartyPage,
    '/modules/customers/payment': PaymentPage,
    '/modules/customers/opportunities': lazy(() => import('./opportunities/pipeline-page')),
    '/modules/customers/opportunities/:id': OpportunityPage,
    '/modules/customers/follow-ups': FollowUpsPage,
    '/modules/customers/edit/:id': EditPartyPage,
    '/modules/customers/:id': PartyPage,
  },
  contributions: { 'due-follow-ups': DueFollowUps },
});
