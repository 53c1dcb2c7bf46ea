import { Injectable, signal } from '@angular/core';

/** No tool signs in: that is left to the person. */
@Injectable({ providedIn: 'root' })
export class Account {
  readonly signedIn = signal(false);
}
