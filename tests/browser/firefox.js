// node firefox.js FIREFOX ADDRESS... prints each address's readouts. Playwright cannot drive a stock Firefox.
import puppeteer from "puppeteer-core";

const [executablePath, ...addresses] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath });
const page = await browser.newPage();
await page.setViewport({ width: 1366, height: 768 });
const results = [];
for (const address of addresses) {
  await page.goto("about:blank");
  await page.goto(address);
  await page.waitForSelector("main[data-state=ready]", { timeout: 180_000 });
  const entries = await page.$$eval("[data-value]", (all) =>
    all.map(({ dataset }) => [dataset.readout, +dataset.value]),
  );
  results.push(Object.fromEntries(entries));
}
await browser.close();
console.log(JSON.stringify(results));
