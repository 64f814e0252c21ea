// A card's layout colours as CSS. They are set through the DOM, which a strict content security policy allows.
import type { CardColors, Theme } from "../../runtime/display.js";

/** The `--surface` of styles/base.css, on which a card is painted. */
const SURFACE = { light: [255, 255, 255], dark: [31, 37, 35] };

const SHADOWS = {
  left: (width: number) => `${width}px 0 0`,
  right: (width: number) => `${-width}px 0 0`,
  top: (width: number) => `0 ${width}px 0`,
  bottom: (width: number) => `0 ${-width}px 0`,
  all: (width: number) => `0 0 0 ${width}px`,
};

/** WCAG's relative luminance of these layers together. */
function luminance(backgrounds: readonly string[], theme: Theme): number {
  const mixed = backgrounds.reduce((under, color) => {
    const byte = (i: number): number => parseInt(color.slice(1 + 2 * i, 3 + 2 * i), 16);
    return under.map((channel, i) => channel + ((byte(i) - channel) * byte(3)) / 255);
  }, SURFACE[theme]);
  const [red = 0, green = 0, blue = 0] = mixed.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function paint({ backgrounds, borders }: CardColors, theme: Theme): Record<string, string> {
  // CSS paints the first of a list on top, and a layout its last.
  const shadows = borders.map(({ side, width, color }) => `inset ${SHADOWS[side](width)} ${color}`).reverse();
  const layers = backgrounds.map((color) => `linear-gradient(${color},${color})`).reverse();
  const inset = (side: string): string =>
    `${Math.max(0, ...borders.filter((border) => [side, "all"].includes(border.side)).map(({ width }) => width))}px`;
  const level = luminance(backgrounds, theme);
  const dark = level < 0.179;
  // Only pure black or white stays readable on a colour of middling lightness.
  const inks = level > 0.04 && level < 0.78 ? ["--ink", "--muted", "--good", "--bad"] : [];
  return {
    boxShadow: shadows.join(),
    padding: ["top", "right", "bottom", "left"].map(inset).join(" "),
    ...(layers.length > 0 && {
      backgroundImage: layers.join(),
      colorScheme: dark ? "dark" : "light",
      backgroundColor: `rgb(${SURFACE[theme].join()})`,
      ...Object.fromEntries(inks.map((token) => [token, dark ? "#fff" : "#000"])),
    }),
  };
}
