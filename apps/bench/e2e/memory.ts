import type { Page } from '@playwright/test';

export interface Memory {
  /** Of the JavaScript heap and of the browser's own objects in the page. */
  bytes: number;
  listeners: number;
  nodes: number;
}

async function memoryOf(page: Page): Promise<Memory> {
  await page.evaluate(async () => (await load('churn')).rest());
  const session = await page.context().newCDPSession(page);
  // Objects that span both heaps take more than one collection.
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const heap = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { bytes: heap.usedSize + heap.embedderHeapUsedSize, listeners: jsEventListeners, nodes };
}

/** What is still held after `work` that was not before. */
export async function growthDuring(page: Page, work: () => Promise<unknown>): Promise<Memory> {
  const before = await memoryOf(page);
  await work();
  const after = await memoryOf(page);
  return {
    bytes: after.bytes - before.bytes,
    listeners: after.listeners - before.listeners,
    nodes: after.nodes - before.nodes,
  };
}
