import { randomUUID } from 'node:crypto';
import { join } from 'node:path';

/** A data folder for one installation. It lies beside the test database, and is removed with it. */
export const newDataFolder = () => join(process.env.TA_TEST_FOLDER, randomUUID());
