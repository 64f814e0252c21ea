// The studio's page.
import { render } from "preact";
import { Desk } from "./desk/desk.js";
import type { Setup } from "./model/packed.js";
import { App } from "./ui/app.js";

const desk = new Desk(JSON.parse(document.getElementById("setup")?.textContent ?? "") as Setup);
onbeforeunload = (event) => {
  if (desk.isAtRisk) event.preventDefault();
};
document.body.replaceChildren();
render(<App desk={desk} />, document.body);
desk.attempt(() => desk.begin());
