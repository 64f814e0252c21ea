// Gives types their names. A name never holds a number: that would mean nothing in an error, and shift with each new card.
import { type Code, identifier } from "../code.js";
import type { Declaration } from "../module.js";
import { alias } from "./syntax.js";

/** What a word of the game's could spell, though it is declared elsewhere. */
const RESERVED = /^(Any|Loose|Open)?Entry$/;

export class Aliases {
  readonly declarations: Declaration[] = [];
  private readonly taken = new Set<string>();
  private readonly known = new Map<string, Code>();

  /** `prefix` marks a variant of the type `name`. One that is no different from it is not declared again. */
  declare(prefix: string, name: string, type: Code, doc?: string): Code {
    const signature = `${name} = ${type.text}`;
    const known = this.known.get(signature);
    if (known) return known;
    if (this.taken.has(prefix + name)) return type;
    this.taken.add(prefix + name);
    this.known.set(signature, identifier(prefix + name));
    this.declarations.push(alias(prefix + name, type, doc));
    return identifier(prefix + name);
  }

  /** The same for a name made of the game's words. If that is taken or is no identifier, the type is written in place. */
  declareIfFree(prefix: string, name: string, type: Code, doc?: string): Code {
    return /^[A-Z]/.test(name) && !RESERVED.test(name) ? this.declare(prefix, name, type, doc) : type;
  }
}
