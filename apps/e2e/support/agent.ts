import { expect, type Page } from '@playwright/test';

type Tool = Awaited<ReturnType<Page['webmcp']['tools']>>[number];

export const APP_TOOLS = ['add_to_cart', 'get_cart', 'open_page'];
export const MENU_TOOLS = ['add_built_pizza', 'build_pizza', 'search_menu'];
export const ORDER_TOOLS = ['cancel_order', 'find_orders', 'track_delivery'];

/** What an agent can do: list the page's tools, and call them through the browser. */
export class Agent {
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async toolNames(): Promise<string[]> {
    return (await this.page.webmcp.tools()).map((tool) => tool.name).sort();
  }

  async tool(name: string): Promise<Tool | undefined> {
    return (await this.page.webmcp.tools()).find((tool) => tool.name === name);
  }

  async expectTools(...names: string[]): Promise<void> {
    await expect.poll(() => this.toolNames()).toEqual(names.sort());
  }

  /** Calls a tool as soon as the page offers it. */
  async call(name: string, input: object = {}): Promise<unknown> {
    await expect.poll(() => this.toolNames()).toContain(name);
    return this.page.webmcp.callTool(name, input);
  }
}
