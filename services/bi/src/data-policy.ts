import { dataRule, type DataPolicy } from '@ta/service-kit';
import { Analyses, Uploads } from './analysis/analysis.model';
import { Facts, Parties, Products, Sellers } from './projection/projection.model';

export const dataPolicy: DataPolicy = {
  rules: [
    // An analysis is private to whoever asked for it, and its file may have held pay.
    dataRule(Analyses, { archived: ({ user }) => ({ ownerId: user.id }) }),
    dataRule(Uploads, { archived: false, deleted: 'if-mentioned' }),
    dataRule(Facts, { archived: false }),
    dataRule(Parties, { archived: false }),
    dataRule(Products, { archived: false, erasable: [] }),
    dataRule(Sellers, { archived: false }),
  ],
};
