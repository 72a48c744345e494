import { usePlatform } from '../support/platform';
import { travelSaleJourney } from './sale-journey';

const platform = usePlatform();

test('in one process, a sale reaches stock and the books', async () => {
  await travelSaleJourney(platform.register);
});
