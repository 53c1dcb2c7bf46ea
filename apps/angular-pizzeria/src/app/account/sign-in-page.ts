import { Component, inject } from '@angular/core';
import { Router } from '@angular/router';
import { Account } from './account';

@Component({
  selector: 'app-sign-in-page',
  host: { class: 'card stack' },
  template: `
    <h1>Sign in</h1>
    <p>Your orders, and the tools that let an agent work with them, are behind this door.</p>
    <p><button type="button" class="primary" (click)="signIn()">Use the demo account</button></p>
  `,
})
export class SignInPage {
  private readonly account = inject(Account);
  private readonly router = inject(Router);

  protected async signIn(): Promise<void> {
    this.account.signedIn.set(true);
    await this.router.navigateByUrl('/orders', { replaceUrl: true });
  }
}
