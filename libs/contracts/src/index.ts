export { describeForms } from './forms/suite.js';
export { bookingHints, CITIES, newBooking } from './forms/booking.js';
export type { Booking, BookingPage, FormDriver, Server } from './forms/booking.js';
export { refusal, typeInto } from './forms/page.js';
export {
  agent,
  consoleOutput,
  deferred,
  names,
  registrations,
  runtime,
  tool,
  until,
  useAgent,
} from './harness.js';
export type { Driver, Mounted } from './lifecycle/driver.js';
export { describeLifecycle } from './lifecycle/suite.js';
