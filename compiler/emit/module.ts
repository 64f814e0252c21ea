// An output file as data: the emitter fills these in, and `print` hands them to ts-morph.
import type { Code } from "./code.js";

export interface OutputModule {
  /** Within the game's folder, such as `index.ts`. */
  readonly path: string;
  /** One line on what the file holds. */
  readonly summary: string;
  readonly declarations: readonly Declaration[];
}

export interface Member {
  readonly name: Code;
  readonly type: Code;
  readonly optional?: boolean;
}

export interface Overload {
  readonly typeParameters?: readonly Code[];
  readonly parameters: readonly Member[];
  readonly returns: Code;
}

export interface Method {
  readonly name: Code;
  readonly doc?: string | undefined;
  readonly parameters: readonly Member[];
  readonly returns: Code;
  readonly body: readonly Code[];
}

interface Named {
  readonly name: Code;
  /** Whether it is part of the module's public face. What else a file exports follows from who uses it. */
  readonly exported?: boolean;
  /** Plain text, which is made safe when it is printed. A `heading` opens a group of declarations. */
  readonly doc?: string | undefined;
  readonly heading?: string;
  /** The title of the part that it opens, in a file that holds several modules. */
  readonly part?: string;
}

export type Declaration = Named &
  Readonly<
    | ({ kind: "function"; overloads?: readonly Overload[] } & Method)
    | { kind: "const"; type?: Code | undefined; value: Code }
    | { kind: "type"; type: Code; exportAs?: string }
    | { kind: "class"; extends: Code; properties: readonly (Member & { value: Code })[]; overrides: readonly Method[] }
  >;
