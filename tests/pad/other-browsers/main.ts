// npm run browsers [-- firefox|webkit]
// Plays the pad's main flows in the browsers that are not Chromium.
import { setTimeout as sleep } from "node:timers/promises";
import { host, siteOf } from "../browser.js";
import { BROWSERS } from "./drivers.js";
import { FLOWS, GAMES } from "./flows.js";
import { playerOf } from "./player.js";

const site = siteOf(GAMES);

/** WebDriver waits for ever on a browser that does not start. */
const within = (seconds, work) =>
  Promise.race([
    work,
    sleep(1000 * seconds, undefined, { ref: false }).then(() => {
      throw new Error(`There was no answer in ${seconds} s.`);
    }),
  ]);

async function attempt(title, work) {
  const start = performance.now();
  try {
    await work();
    console.log(`ok      ${title} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
  } catch (error) {
    console.log(`FAILED  ${title}\n${error.stack}`);
    process.exitCode = 1;
  }
}

async function playIn(name, onEnd) {
  if (!Object.hasOwn(BROWSERS, name)) throw new Error(`Choose from ${Object.keys(BROWSERS).join(", ")}.`);
  const driver = await BROWSERS[name](onEnd);
  for (const [title, flow] of Object.entries(FLOWS)) {
    // Another port is another origin, which has nothing saved.
    const hosted = await host(await site);
    onEnd(hosted.close);
    await attempt(`${name} ${title}`, async () => {
      await driver.get(hosted.url);
      await flow(playerOf(driver), hosted).catch(async (error) => {
        console.log(
          `The page reads: ${await driver.executeScript("return document.body.innerText.replace(/\\s+/g, ' ')")}`,
        );
        throw error;
      });
    });
  }
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS)) {
  const endings = [];
  await attempt(`${name}, from start to end`, async () => {
    try {
      await within(
        120,
        playIn(name, (ending) => endings.unshift(ending)),
      );
    } finally {
      for (const ending of endings) await Promise.allSettled([within(10, ending())]);
    }
  });
}
// A driver that hung may still hold a connection.
process.exit();
