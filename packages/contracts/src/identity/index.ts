export * from './account-images';
export * from './account-links';
export * from './auth-errors';
export * from './company';
export * from './sign-in';
export * from './sample';
