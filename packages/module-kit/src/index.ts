export * from './define-remote';
export * from './host';
export * from './pickers/duplicate-check';
export * from './pickers/party-field';
export * from './pickers/quick-item';
export * from './remote-view';
export * from './slots';
export * from './style-nonce';
