import { CompanyCopies, PartyCopies, type ServiceDefinition } from '@ta/service-kit';
import { Documents } from './documents/document.model';
import { ItemCopies } from './documents/references';
import { InvoicesController } from './invoices/invoices.controller';
import { Attempts } from './issuing/attempts';
import { IssuingController } from './issuing/issuing.controller';
import { SeriesController } from './series/series.controller';
import { Numberings } from './series/series.model';

export const salesService: ServiceDefinition = {
  name: 'sales',
  controllers: [InvoicesController, IssuingController, SeriesController],
  models: [Documents, Attempts, Numberings],
  copies: [CompanyCopies, PartyCopies, ItemCopies],
};
