import { expect, type Page } from '@playwright/test';
import type { Person } from './person.ts';

/** A newcomer's first minute: clicks each example, and checks what it did to the page. */
export async function runExamples(page: Page, person: Person): Promise<void> {
  await person.press('Top a pizza');
  await expect(person.builder.getByRole('img')).toHaveAccessibleName(/salami, olives, basil/);

  await person.press('Find vegan pizzas');
  await expect(person.menuNames).toHaveText(['Ortolana', 'Marinara']);

  await person.press('Add two Diavolas');
  await expect(person.cart).toContainText('€22.00');

  await person.press('Make a bad call');
  await expect(page.locator('webmcp-inspector')).toContainText('invalid_input');

  await person.press('Go to checkout');
  await expect(page.getByRole('form', { name: 'Checkout' })).toBeVisible();
}
