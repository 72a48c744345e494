/** Every test comes from one address, so these limits are out of the way unless a test sets its own. */
export const RAISED_LIMITS = {
  TA_LIMIT_DEMO_REQUESTS: '100000',
  TA_LIMIT_SIGN_UPS: '1000000',
  TA_LIMIT_ADDRESS_FAILURES: '1000000',
  TA_LIMIT_ADDRESS_MAILS: '1000000',
};
