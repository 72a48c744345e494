import { InProcessTransport } from '@ta/service-kit';
import { testTransportContract, useLink } from './transport-contract';

describe('in one process', () => {
  testTransportContract(useLink(() => new InProcessTransport()));
});
