// Uses the site, two reports and a class's page in headless Chromium, as a reader would. browser.sh makes them and runs this.
// Usage: pages.cjs CHROMIUM PAGES [SCREENSHOTS]
"use strict";
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const [executablePath, pages, screenshots] = process.argv.slice(2);
const desktop = { viewport: { width: 1360, height: 900 } };
const phone = { viewport: { width: 375, height: 760 }, hasTouch: true, isMobile: true };

const open = (page, file) => page.goto(pathToFileURL(path.join(pages, file)).href);
const shoot = (page, name, fullPage = false) =>
  screenshots && page.screenshot({ path: path.join(screenshots, `${name}.png`), fullPage });
const texts = (scope, selector) => scope.locator(selector).allTextContents();
const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

async function assertFitsWidth(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${page.url()} is ${width} pixels wide`);
}

// True if a finger on the element's middle would touch it: it is in view, and nothing pinned lies over it.
const isOnTop = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

// Each row of the class's page as [name, points], with null for no points.
const classRows = (page) =>
  page.locator("tbody tr").evaluateAll((rows) =>
    rows.map(({ cells }) => [cells[0].firstChild.textContent, cells[1].dataset.key ? +cells[1].dataset.key : null]));

const checks = {
  async "a lesson's viewer lights bytes by mouse and by keyboard"(visit) {
    const page = await visit("site/describe-topic.html", desktop);
    await shoot(page, "lesson");
    const viewer = page.locator(".bytes").filter({ hasText: "RequestApiKey" }).first();
    await viewer.locator("tr", { hasText: "RequestApiKey" }).hover();
    assert.deepEqual(await texts(viewer, ".pane .lit"), ["00 4b"]);
    assert.match(await viewer.locator(".readout").textContent(), /^bytes 4–5 .*DescribeTopicPartitions/);
    await shoot(page, "lesson-bytes");
    await viewer.locator(".pane span").first().hover();
    assert.deepEqual(await texts(viewer, "tr.lit th"), ["Size"]);
    await viewer.locator(".fields").press("ArrowDown");
    assert.deepEqual(await texts(viewer, ".pane .lit"), ["00 4b"]);
  },

  async "the site is searched and paged through by keyboard, and hints come one at a time"(visit) {
    const page = await visit("site/index.html", desktop);
    await shoot(page, "front");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(":focus").textContent(), "Skip to the content");
    await page.keyboard.press("/");
    await page.keyboard.type("zigzag");
    await page.locator(".contents li:visible").first().waitFor();
    assert.equal(await page.locator('.contents li[data-slug="bind-port"]').isVisible(), false);
    await page.keyboard.press("Escape");
    await page.keyboard.press("]");
    await page.waitForURL(/bind-port/);
    assert.deepEqual(await texts(page, ".hint summary:visible"), ["Hint 1"]);
    assert.equal(await page.locator(".hint p:visible").count(), 0);
    await page.locator(".hint summary").first().press("Enter");
    assert.deepEqual(await texts(page, ".hint summary:visible"), ["Hint 1", "Hint 2"]);
  },

  async "the site follows the system's dark mode, and remembers another choice"(visit) {
    const page = await visit("site/produce-record.html", { ...desktop, colorScheme: "dark" });
    const dark = await background(page);
    await page.locator(".bytes").last().scrollIntoViewIfNeeded();
    await shoot(page, "lesson-dark");
    await page.locator("button.theme").click();
    await page.reload();
    assert.notEqual(await background(page), dark);
  },

  async "every page of the site fits a phone, whose menu leads to a lesson"(visit) {
    const page = await visit("site/index.html", phone);
    await shoot(page, "phone-front");
    await page.locator("button.menu").tap();
    await page.locator(".contents a", { hasText: "Answer ApiVersions" }).tap();
    await page.waitForURL(/api-versions/);
    await page.locator(".bytes").last().locator("tr", { hasText: "ErrorCode" }).tap();
    assert.deepEqual(await texts(page, ".pane .lit"), ["00 00"]);
    await shoot(page, "phone-lesson");
    for (const file of fs.readdirSync(path.join(pages, "site")).filter((name) => name.endsWith(".html"))) {
      await open(page, `site/${file}`);
      await assertFitsWidth(page);
    }
  },

  async "a lesson can be read without scripts"(visit) {
    const page = await visit("site/api-versions.html", { ...desktop, javaScriptEnabled: false });
    assert.ok(await page.locator(".bytes tr", { hasText: "Header.RequestApiKey" }).first().isVisible());
  },

  async "a report opens at the failure, and a passed case unfolds to its bytes and its disk"(visit) {
    const page = await visit("report.html", desktop);
    assert.equal(await page.locator("h1").textContent(), "1 stage failed");
    assert.deepEqual(await page.locator(".stage[open]").evaluateAll((all) => all.map(({ id }) => id)), ["produce-append"]);
    assert.ok((await page.locator(".pane .wrong:visible").count()) >= 2);
    await shoot(page, "report", true);
    await page.locator('.squares a[href="#produce-record"]').click();
    const passed = page.locator("#produce-record .case").first();
    await passed.locator("> summary").press("Enter");
    await passed.locator("summary.note").first().press("Enter");
    await passed.locator(".pane:visible").nth(1).waitFor();
    assert.match((await texts(passed, "figcaption:visible")).join(), /^Kafka's file.*Your file/);
    await shoot(page, "report-disk");
  },

  async "pointing at a field of Kafka's reply lights it in the learner's, whose words stay text"(visit) {
    const page = await visit("hostile.html", { ...desktop, colorScheme: "dark" });
    await page.locator(".linked .bytes").first().locator("tr", { hasText: "ErrorCode" }).hover();
    assert.deepEqual(await texts(page, ".linked .pane .lit"), ["00 03", "00 03"]);
    const shown = await page.locator("main").innerText();
    assert.ok(shown.includes("<script>document.title='owned'</script>"));
    assert.ok(shown.includes("\\x1b[2J\\x1b[31mred</pre><img"));
    assert.equal(await page.locator("body script, body img").count(), 0);
    assert.notEqual(await page.title(), "owned");
    await shoot(page, "report-dark", true);
  },

  async "a report fits a phone, with the failure in view"(visit) {
    for (const name of ["report", "hostile"]) {
      const page = await visit(`${name}.html`, phone);
      await assertFitsWidth(page);
      const { y } = await page.locator(".verdict").first().boundingBox();
      assert.ok(y > 0 && y < phone.viewport.height, "the failure is out of view");
      await shoot(page, `phone-${name}`);
    }
  },

  async "the class sorts by keyboard and by mouse, with those who have no grade last"(visit) {
    const page = await visit("grades/index.html", desktop);
    await shoot(page, "class");
    const byName = await classRows(page);
    assert.equal(byName.length, 201);
    await page.locator(".sheet").focus();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    const points = byName.map(([, each]) => each).filter((each) => each !== null).sort((a, b) => a - b);
    for (const [key, order] of [["Enter", "ascending"], ["Space", "descending"]]) {
      await page.keyboard.press(key);
      assert.deepEqual(await texts(page, `[aria-sort="${order}"]`), ["Points"]);
      assert.deepEqual((await classRows(page)).map(([, each]) => each), [...points, null, null, null]);
      points.reverse();
    }
    await page.locator("th.stage").nth(1).click();
    const verdicts = await page.locator("tbody td:nth-child(4)[title]").evaluateAll((all) => all.map((cell) => cell.className));
    assert.deepEqual(verdicts.filter((each, at) => each !== verdicts[at - 1]), ["failed", "failed partly", "passed"]);
    await page.locator("th.name button").click();
    assert.deepEqual((await classRows(page))[0], ["Ada Abe", 0.5]);
  },

  async "the class's page has points out of the maximum, pass rates, commits, and crosses that lead to failures"(visit) {
    const page = await visit("grades/index.html", { ...desktop, colorScheme: "dark" });
    const stages = await texts(page, "th.stage");
    const row = page.locator("tbody tr", { hasText: "Ada Berg" });
    assert.deepEqual(await texts(row, ".points"), [`10.5 / ${stages.length}`]);
    for (const column of [0, 40]) {
      const passed = await page.locator(`tbody td.passed:nth-child(${column + 3})`).count();
      const rate = page.locator(".rates abbr").nth(column);
      assert.equal(await rate.getAttribute("title"), `${stages[column]}: ${passed} of 198 passed`);
      assert.equal(await rate.textContent(), String(Math.round((100 * passed) / 198)));
    }
    assert.match((await texts(page, "td.words:has(.commit:not(:empty))")).join(), /^2026-03-01T10:00:00Z 0123456789$/);
    await page.locator(".attention summary").press("Enter");
    await page.locator(".attention li", { hasText: "two projects" }).locator("a").click();
    assert.ok(await isOnTop(page.locator("tr:target .reason span")));
    await shoot(page, "class-dark");
    await row.locator('[title^="produce-append:"] a').click();
    await page.waitForURL(/report\.html#produce-append$/);
    assert.ok(await page.locator("#produce-append .verdict").first().isVisible());
  },

  async "names and headings stay in view on a desktop and on a phone, held either way"(visit) {
    const sideways = { ...phone, viewport: { width: 760, height: 375 } };
    for (const [name, device] of Object.entries({ desktop, phone, sideways })) {
      const page = await visit("grades/index.html", device);
      await assertFitsWidth(page);
      await shoot(page, `class-${name}-start`);
      const row = page.locator("tbody tr", { hasText: "Priya Fox" });
      const cross = row.locator("td:nth-child(66) a");
      await cross.focus();
      for (const part of [cross, row.locator(".name"), page.locator("th.stage").nth(63), page.locator(".rates abbr").nth(63)])
        assert.ok(await isOnTop(part), `${part} is hidden on the ${name}`);
      await shoot(page, `class-${name}`);
    }
  },

  async "the class can be read without scripts"(visit) {
    const page = await visit("grades/index.html", { ...desktop, javaScriptEnabled: false });
    assert.ok(await page.locator("tbody th", { hasText: "Émile Abe" }).isVisible());
    assert.equal(await page.locator("button:visible").count(), 0);
  },
};

// Every visit is offline. A page fails if it raises an error, or asks for anything but a file.
async function run(browser, check) {
  const faults = [];
  await check(async (file, options) => {
    const page = await browser.newPage({ ...options, offline: true });
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
    await open(page, file);
    return page;
  });
  assert.deepEqual(faults, []);
}

(async () => {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  const browser = await chromium.launch({ executablePath, args });
  for (const [name, check] of Object.entries(checks)) {
    try {
      await run(browser, check);
      console.log(`ok: ${name}`);
    } catch (error) {
      console.error(`FAILED: ${name}\n${error.stack}`);
      process.exitCode = 1;
    }
    for (const context of browser.contexts()) await context.close();
  }
  await browser.close();
})();
