import { test } from '../../support/dev-server.ts';
import { runExamples } from '../../support/inspector.ts';
import { withoutWebMCP } from '../../support/without-webmcp.ts';

test.use(withoutWebMCP);

test("the inspector's examples change the page in a browser without WebMCP", async ({
  page,
  person,
}) => {
  await page.goto('/');
  await runExamples(page, person);
});
