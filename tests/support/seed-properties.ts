import fc from 'fast-check';

// A fixed seed keeps the suite repeatable. Set TA_TEST_SEED to explore other inputs.
fc.configureGlobal({ seed: Number(process.env.TA_TEST_SEED ?? 20260101), numRuns: 200 });
