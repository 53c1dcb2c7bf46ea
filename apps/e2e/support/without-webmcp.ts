import { chromiumArgs, chromiumPath } from '../../../tools/chromium.mjs';

/** For `test.use`: the same browser, standing for one that has no WebMCP. */
export const withoutWebMCP = {
  launchOptions: {
    executablePath: chromiumPath(),
    args: chromiumArgs.map((arg) => arg.replace('--enable-features', '--disable-features')),
  },
};
