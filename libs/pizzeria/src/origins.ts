/** Where `npm start` serves each sample. */
export const ORIGINS = {
  angular: 'http://localhost:4200',
  vue: 'http://localhost:4300',
  partner: 'http://localhost:4400',
};

export function isEmbedded(): boolean {
  return window.parent !== window;
}

/** For `exposedTo`. Empty outside a frame: there is no partner then, and the polyfill refuses it. */
export function partnerOrigins(): string[] {
  return isEmbedded() ? [ORIGINS.partner] : [];
}
