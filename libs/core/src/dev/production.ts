// What `#dev` is outside development. Minifiers remove the calls to empty function declarations.
export function onToolCreated(): void {}
export function onToolWaiting(): void {}
export function onFormPublished(): void {}
