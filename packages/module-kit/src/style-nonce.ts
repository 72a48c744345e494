// eslint-disable-next-line @typescript-eslint/no-unused-vars -- webpack turns this into its own variable
declare let __webpack_nonce__: string | undefined;

/** Lets the style element of a dialog's scroll lock pass the content security policy. Each bundle calls this once. */
export function adoptStyleNonce(): void {
  __webpack_nonce__ = document.querySelector<HTMLMetaElement>('meta[name="style-nonce"]')?.nonce;
}
