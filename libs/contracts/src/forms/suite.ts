import { useAgent } from '../harness.js';
import type { FormDriver } from './booking.js';
import { describeFilling } from './filling.js';
import { describeLists } from './lists.js';
import { describeOffering } from './offering.js';
import { openPage } from './page.js';
import { describeSubmitting } from './submitting.js';

export function describeForms(driver: FormDriver) {
  const open = (options?, app?) => openPage(driver, options, app);
  useAgent();
  describe('what is offered', () => describeOffering(open));
  describe('filling', () => describeFilling(open));
  describe('lists', () => describeLists(open));
  describe('submitting', () => describeSubmitting(open));
}
