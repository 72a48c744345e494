import { defineRemote, lazyExport } from '@ta/module-kit';
import { lazy } from 'react';
import { DueFollowUps } from './activities/due-follow-ups';
import styles from './styles.css';

export default defineRemote({
  name: 'customers',
  styles,
  pages: {
    '/modules/customers': lazyExport(() => import('./parties/party-list-page'), 'PartyListPage'),
    '/modules/customers/add': lazyExport(() => import('./parties/party-form-page'), 'AddPartyPage'),
    '/modules/customers/payment': lazyExport(() => import('./payment/payment-page'), 'PaymentPage'),
    '/modules/customers/opportunities': lazy(() => import('./opportunities/pipeline-page')),
    '/modules/customers/opportunities/:id': lazyExport(
      () => import('./opportunities/opportunity-page'),
      'OpportunityPage',
    ),
    '/modules/customers/follow-ups': lazyExport(() => import('./activities/follow-ups'), 'FollowUpsPage'),
    '/modules/customers/edit/:id': lazyExport(() => import('./parties/party-form-page'), 'EditPartyPage'),
    '/modules/customers/:id': lazyExport(() => import('./parties/party-page'), 'PartyPage'),
  },
  contributions: { 'due-follow-ups': DueFollowUps },
});
