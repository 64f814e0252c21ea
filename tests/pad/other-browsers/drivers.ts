// Starts Debian's Firefox and WebKitGTK under WebDriver. Playwright drives only its own builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { Builder } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onPath } from "../browser.js";

/** Beyond what geckodriver switches off. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
};

function program(name, from) {
  const path = onPath(name);
  if (!path) throw new Error(`There is no ${name} on PATH. Install ${from}.`);
  return path;
}

/** A proxy that refuses everything, so that whatever a browser still tries to reach ends on this computer. */
async function deadEnd(onEnd) {
  const server = createServer((_, response) => response.writeHead(403).end());
  server.on("connect", (_, socket) => socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onEnd(() => server.close().closeAllConnections());
  const address = `127.0.0.1:${server.address().port}`;
  return { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] };
}

async function drive(onEnd, path, capabilities, env = {}) {
  const service = new DriverService.Builder(path)
    .setLoopback(true)
    .setEnvironment({ ...process.env, ...env })
    .build();
  onEnd(() => service.kill());
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ ...capabilities, proxy: await deadEnd(onEnd) })
    .build();
  onEnd(() => driver.quit());
  await driver.manage().window().setRect({ width: 500, height: 900 });
  return driver;
}

/** Each gives a driver, and hands `onEnd` whatever must be done afterwards. */
export const BROWSERS = {
  firefox(onEnd) {
    const options = {
      binary: program("firefox-esr", "Debian's firefox-esr"),
      args: ["-headless"],
      prefs: { ...QUIET_FIREFOX, "intl.accept_languages": "en" },
    };
    const capabilities = { browserName: "firefox", "moz:firefoxOptions": options };
    return drive(onEnd, program("geckodriver", "conda-forge's geckodriver"), capabilities);
  },

  async webkit(onEnd) {
    const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "600x1000x24"];
    const screen = spawn(program("Xvfb", "Debian's xvfb"), args, { stdio: ["ignore", "pipe", "ignore"] });
    onEnd(() => screen.kill());
    const env = {
      DISPLAY: `:${String(await once(screen.stdout, "data")).trim()}`,
      LANGUAGE: "en",
      // There is no graphics card, and drawing without one is quicker than imitating it.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    };
    return drive(onEnd, program("WebKitWebDriver", "Debian's webkit2gtk-driver"), { browserName: "MiniBrowser" }, env);
  },
};
