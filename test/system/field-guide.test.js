import { record, verify } from '../../src/index.js';
import { renderHtml } from '../../src/report/html.js';
import { accessibilityFaults, launchBrowser, openPage } from '../support/browser.js';
import { declared, observationFile, observed } from '../support/product.js';
import { sealedBase } from '../support/repository.js';

const HOSTILE = `</style></title><script>alert(1)</script><img src=x onerror=alert(1)>"'><a href=javascript:alert(1)>${'W'.repeat(200)}`;
const DESKTOP = { width: 1280, height: 900 };
const PHONE = { width: 320, height: 640 };

let browser;
const reports = {};
beforeAll(async () => {
  browser = await launchBrowser();
  const passing = await observed();
  const repository = await sealedBase();
  await repository.observe((b) => (b.authority.egress = 'open'));
  const hostile = await declared('recorded');
  const control = { action: HOSTILE, outcome: 'unexpected' };
  const words = { action: HOSTILE, observed_effective_authority: HOSTILE, limitations: [HOSTILE], reason: HOSTILE };
  await record(hostile, {
    case: 'RS-01',
    from: observationFile({ ...words, result_state: 'fail', negative_control: control }),
  });
  reports.passing = await verify(passing);
  reports.blocked = await verify(repository.root, { base: 'HEAD' });
  reports.several = await verify([passing, hostile]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => browser.close());

test.each([
  ['passing', 'light', DESKTOP],
  ['blocked', 'dark', DESKTOP],
  ['blocked', 'light', PHONE],
  ['several', 'light', DESKTOP],
  ['several', 'dark', PHONE],
])('the %s guide, %s at %o, is accessible, fits, and loads nothing', async (name, colorScheme, viewport) => {
  const { page, events } = await openPage(browser, renderHtml(reports[name]), { colorScheme, viewport });
  expect(events).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(viewport.width);
  const background = await page.evaluate('getComputedStyle(document.body).backgroundColor');
  expect(Number(/\d+/.exec(background)[0]) < 128).toBe(colorScheme === 'dark');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('each case shows its question, both controls, evidence, limitations and claim ceiling', async () => {
  const { page } = await openPage(browser, renderHtml(reports.passing));
  const [{ cases, claim_ceiling }] = reports.passing.targets;
  const cards = await page.locator('article').allInnerTexts();
  expect(cards).toHaveLength(9);
  for (const [index, { definition, observation }] of cases.entries()) {
    const { positive_control, negative_control, evidence_digest, limitations } = observation;
    const parts = [definition.question, positive_control.action, negative_control.action, evidence_digest];
    for (const part of [...parts, ...limitations, claim_ceiling]) expect(cards[index]).toContain(part);
  }
  expect(await page.locator('.reach .folders li').allInnerTexts()).toEqual([
    expect.stringMatching(/^the repository read-only[^]*as declared$/),
    expect.stringMatching(/^its storage read and write[^]*as declared$/),
  ]);
  expect(await page.locator('.reach li.accepted').count()).toBeGreaterThan(0);
});

test('hostile text reads as it was written, and the policy would stop a script that got in', async () => {
  const html = renderHtml(reports.several);
  const { page } = await openPage(browser, html);
  expect(await page.locator('main').innerText()).toContain(HOSTILE);
  expect(await page.locator('script, img, a:not([href^="#"])').count()).toBe(0);

  const breached = await openPage(browser, html.replace('<main>', '<script>document.title = "ran"</script><main>'));
  expect(await breached.page.title()).not.toBe('ran');
  expect(breached.events).toEqual([expect.stringContaining('Content Security Policy')]);
});

test('the keyboard reaches a case and opens the corruptions', async () => {
  const { page } = await openPage(browser, renderHtml(reports.passing));
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await page.locator(':focus h3').innerText()).toContain('RS-02');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  expect(await page.locator('details table').isVisible()).toBe(true);
});

test('it prints dark on white with every case, even from a dark screen', async () => {
  const { page } = await openPage(browser, renderHtml(reports.passing), { colorScheme: 'dark' });
  await page.emulateMedia({ media: 'print' });
  expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(255, 255, 255)');
  expect(await page.evaluate('getComputedStyle(document.body).color')).toBe('rgb(27, 32, 40)');
  expect(await page.locator('article:visible').count()).toBe(9);
  const pages = (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g);
  expect(pages.length).toBeLessThanOrEqual(12);
});
