import { startModelStandIn } from '../../support/model-stand-in';
import { startInstance } from './instance';

/** Starts the product that the tests share. Set TA_TEST_URL and TA_TEST_DATA_DIR to test a running instance instead. */
export default async function startProduct() {
  if (process.env.TA_TEST_URL) return undefined;

  const model = await startModelStandIn();
  const { url, dataFolder, printed, stop } = await startInstance(model.settings);
  Object.assign(process.env, { TA_TEST_URL: url, TA_TEST_DATA_DIR: dataFolder, TA_TEST_PRINTED: printed });
  return async () => {
    await stop();
    await model.stop();
  };
}
