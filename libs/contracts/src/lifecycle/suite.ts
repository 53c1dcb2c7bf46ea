import { useAgent } from '../harness.js';
import { describeCalls } from './calls.js';
import type { Driver } from './driver.js';
import { describeNames } from './names.js';
import { describeRegistration } from './registration.js';

export function describeLifecycle(start: Driver) {
  useAgent();
  describe('registration', () => describeRegistration(start));
  describe('names', () => describeNames(start));
  describe('calls', () => describeCalls(start));
}
