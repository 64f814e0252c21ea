// Narrowing the dialog's cards, by typing or by kind.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { search } from "../../model/search.js";
import { useSay } from "../context.js";
import { Segments, type Option } from "../fields.js";
import { Icon } from "../icon.js";
import { isKeypad, type Tile } from "./tile.js";

/** A deck may have thousands of cards, and a phone draws this many at once. */
export const MAX_TILES = 200;

export interface Finder {
  readonly typed: string;
  readonly found: readonly Tile[];
  /** The one that Enter presses. */
  readonly first: Tile | undefined;
  /** Empties the search field, ready for the next name. */
  clear(): void;
  /** `beside` goes next to the search field, and `between` above the kinds. */
  draw(beside: ComponentChildren, between: ComponentChildren, onEnter: (tile: Tile) => void): VNode;
}

export function useFinder(tiles: readonly Tile[]): Finder {
  const say = useSay();
  const [{ typed, group, cursor }, setFilter] = useState({ typed: "", group: "", cursor: -1 });
  const field = useRef<HTMLInputElement>(null);
  const dialog = (): Element | null | undefined => field.current?.closest("dialog");
  // On a phone the keyboard would cover the cards.
  useLayoutEffect(() => {
    if (!matchMedia("(pointer: coarse)").matches) field.current?.focus();
  }, []);
  useLayoutEffect(() => {
    dialog()?.querySelector(".scroll")?.scrollTo(0, 0);
  }, [typed, group]);
  useLayoutEffect(() => {
    dialog()?.querySelector(".first")?.scrollIntoView({ block: "nearest" });
  }, [cursor]);

  const groups = [...new Set(tiles.map((tile) => tile.group))].filter(Boolean);
  const searching = typed.trim() !== "";
  const found = searching ? search(tiles, typed) : tiles.filter((tile) => !group || tile.group === group);
  const first = found[cursor];
  const type = (text: string): void => setFilter({ typed: text, group, cursor: text.trim() ? 0 : -1 });

  function onKey(event: KeyboardEvent, onEnter: (tile: Tile) => void): void {
    // Escape first empties the field, and only then closes the dialog.
    if (event.key === "Escape" && typed && !event.isComposing) {
      event.preventDefault();
      return type("");
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !(step ?? (event.key === "Enter" && first))) return;
    event.preventDefault();
    const last = Math.min(found.length, MAX_TILES) - 1;
    if (step) setFilter({ typed, group, cursor: Math.max(0, Math.min(last, cursor + step)) });
    else onEnter(first as Tile);
  }

  const draw: Finder["draw"] = (beside, between, onEnter) => (
    <div class="filters">
      <div class="seeking">
        <label class="search">
          <Icon name="search" />
          <input
            ref={field}
            type="search"
            aria-label={say("search")}
            placeholder={say("search")}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={typed}
            onInput={(event) => type(event.currentTarget.value)}
            onKeyDown={(event) => onKey(event, onEnter)}
          />
        </label>
        {beside}
      </div>
      <p class="unseen" role="status">
        {first?.title}
      </p>
      {between}
      {groups.length > 1 && tiles.length > 16 && !isKeypad(tiles) && (
        <Segments
          label={say("cards")}
          options={[["", say("all")], ...groups.map((name): Option<string> => [name, name])]}
          value={searching ? "" : group}
          onChange={(name) => setFilter({ typed: "", group: name, cursor: -1 })}
        />
      )}
    </div>
  );

  function clear(): void {
    if (!searching) return;
    type("");
    field.current?.focus();
  }
  return { typed, found, first, clear, draw };
}
