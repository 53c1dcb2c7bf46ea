import type { Locator, Page } from '@playwright/test';

/** What a person sees and does, by role and label, so that it fits both samples. */
export class Person {
  private readonly page: Page;
  readonly agentStatus: Locator;
  readonly builder: Locator;
  readonly cart: Locator;
  readonly dialog: Locator;
  readonly menuNames: Locator;
  readonly orderNames: Locator;

  constructor(page: Page) {
    this.page = page;
    this.agentStatus = page.getByRole('status', { name: 'Agent' });
    this.builder = page.getByRole('region', { name: 'Build your own' });
    this.cart = page.getByRole('complementary', { name: 'Cart' });
    this.dialog = page.getByRole('alertdialog');
    this.menuNames = page.getByRole('region', { name: 'From the oven' }).locator('h3');
    this.orderNames = page.getByRole('heading', { name: /^Order A\d+$/ });
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  order(id: string): Locator {
    return this.page.getByRole('listitem').filter({ hasText: `Order ${id}` });
  }

  async press(button: string): Promise<void> {
    await this.page.getByRole('button', { name: button, exact: true }).click();
  }

  async goTo(link: 'Menu' | 'Checkout' | 'Orders'): Promise<void> {
    await this.page.getByRole('navigation').getByRole('link', { name: link }).click();
  }

  async signIn(): Promise<void> {
    await this.goTo('Orders');
    await this.press('Use the demo account');
    await this.page.getByRole('heading', { name: 'Your orders' }).waitFor();
  }
}
