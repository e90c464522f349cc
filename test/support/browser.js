import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { write } from './product.js';
import { scratch } from './scratch.js';

/** The system's Chromium. It can resolve no name, so that nothing it tries by itself leaves the machine. */
export function launchBrowser() {
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error('chromium is not on PATH.');
  return chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND'] });
}

/** Opens HTML from a file, offline. `events` gathers every request beyond that, dialog, and console message. */
export async function openPage(browser, html, options = {}) {
  const url = pathToFileURL(write(join(scratch(), 'page.html'), html)).href;
  const page = await browser.newPage({ offline: true, ...options });
  const events = [];
  page.on('request', (request) => request.url() === url || events.push(`request ${request.url()}`));
  page.on('dialog', (dialog) => dialog.dismiss() && events.push('dialog'));
  page.on('console', (message) => events.push(message.text()));
  await page.goto(url);
  return { page, events };
}

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
