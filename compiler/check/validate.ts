// Checks a value against its schema. Each mistake is reported and then mended in place, so that the later stages
// get a value of the right type and can find the mistakes that have nothing to do with it.
import { MAX_FINDINGS } from "../diagnostics/finding.js";
import type { Path, Problem, Report } from "../diagnostics/index.js";
import { childOf, objectOf, isObject, startsWith, unquoted, type Json } from "../parse/value.js";
import { childShape, typesOf, type Shape, type Validator, type Violation } from "../schema/validator.js";
import { accepts, missingKey, unknownKey, wrongType, wrongValue } from "./messages.js";

export interface Repair {
  readonly path: Path;
  /** What was thrown away: undefined if a key was missing, null if nothing was. */
  readonly lost: Json | undefined;
}

/** A value that the validator objects to. */
interface Fault {
  readonly keyword: string;
  readonly path: Path;
  readonly holder: Json | undefined;
  /** The shapes of the values that hold it, outermost first. */
  readonly holders: readonly Shape[];
  readonly shape: Shape | undefined;
}

function faultOf({ keyword, instancePath, params }: Violation, root: Json, rootShape: Shape): Fault {
  const steps = instancePath
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  if (params?.missingProperty !== undefined) steps.push(params.missingProperty);
  const path: (string | number)[] = [];
  const holders: Shape[] = [];
  let [holder, value, shape]: [Json | undefined, Json | undefined, Shape | undefined] = [undefined, root, rootShape];
  for (const step of steps) {
    const key: string | number = Array.isArray(value) ? Number(step) : step;
    path.push(key);
    holders.push(shape ?? {});
    [holder, value, shape] = [value, childOf(value, key), childShape(shape, key)];
  }
  return { keyword, path, holder, holders, shape };
}

/** Starts each text that stands in for a faulty one. A file that holds it as written is refused. */
export const STAND_IN = "\ufffd";

/** The least that the shape accepts. Its texts differ from place to place. */
function standIn(shape: Shape, path: Path): Json {
  const [type] = typesOf(shape);
  if (type === "string") return shape.enum?.[0] ?? (shape.pattern ? "00000000" : STAND_IN + path.join());
  if (type === "array") return shape.minItems && shape.items ? [standIn(shape.items, path)] : [];
  if (type !== "object") return type === "boolean" ? false : 1;
  const keys = (shape.required ?? []).map((key) => [key, standIn(childShape(shape, key) ?? {}, path)] as const);
  return objectOf(Object.fromEntries(keys));
}

/** Reads quoted numbers and booleans wherever a text cannot be meant. Lists and objects are changed in place. */
export function coerce(value: Json, shape: Shape | undefined): Json {
  if (!shape) return value;
  if (Array.isArray(value)) {
    value.forEach((item, i) => (value[i] = coerce(item, shape.items)));
  } else if (isObject(value)) {
    for (const key in value) value[key] = coerce(value[key] ?? null, childShape(shape, key));
  } else if (typeof value === "string") {
    return accepts(shape, value) || !accepts(shape, unquoted(value)) ? value : unquoted(value);
  }
  return value;
}

/** Its value is undefined if that is beyond repair. */
export function validate<Value>(json: Json, validator: Validator<Value>, report: Report) {
  const repairs: Repair[] = [];
  /** What lies under these paths is a guess, so its own faults go unreported. */
  const guessed: Path[] = [];

  function mendKey({ path, holder, holders }: Fault): void {
    if (!isObject(holder)) return;
    const key = String(path.at(-1));
    const { problem, meant } = unknownKey(path, holder, holders);
    const value = holder[key] ?? null;
    const renamed = meant !== undefined && !(meant in holder);
    delete holder[key];
    if (renamed) holder[meant] = value;
    // Even after a rename the value counts as lost: the key may have been meant as a field of the card.
    mended(problem, renamed ? [...path.slice(0, -1), meant] : path, { [key]: value });
  }

  function mendMissing({ path, holder, holders, shape = {} }: Fault): void {
    const key = String(path.at(-1));
    if (!isObject(holder) || key in holder) return;
    holder[key] = standIn(shape, path);
    // A key that stands one level too far in or out has been reported there, as unknown.
    const isNear = (other: Path) => startsWith(other, path.slice(0, -2)) && Math.abs(other.length - path.length) <= 2;
    const strayed = repairs.some(
      ({ path: other, lost }) =>
        other.at(-1) === key && other.length !== path.length && isNear(other) && isObject(lost),
    );
    if (strayed) guessed.push(path);
    mended(missingKey(path, holders.at(-1) ?? {}, shape), path, undefined);
  }

  function mendValue({ keyword, path, holder, holders, shape = {} }: Fault): void {
    const key = path.at(-1) ?? "";
    const value = childOf(holder, key) ?? null;
    const { properties, required = [] } = holders.at(-1) ?? {};
    const optional = typeof key === "string" && properties !== undefined && !required.includes(key);
    const { problem, meant } =
      keyword === "type" ? wrongType(path, value, shape, optional) : wrongValue(path, value, shape);

    if (Array.isArray(holder)) holder[Number(key)] = standIn(shape, path);
    else if (isObject(holder) && optional && meant === undefined) delete holder[key];
    else if (isObject(holder)) holder[key] = meant ?? standIn(shape, path);
    mended(problem, path, value);
  }

  function mended(problem: Problem, path: Path, lost: Json | undefined): void {
    if (!guessed.some((guess) => startsWith(problem.path, guess))) report(problem);
    guessed.push(path);
    repairs.push({ path, lost });
  }

  // A renamed key brings a value that has not been looked at, hence the further rounds.
  while (repairs.length <= MAX_FINDINGS) {
    const value: unknown = coerce(json, validator.shape);
    if (validator.validate(value)) return { value, repairs };
    const faults = (validator.validate.errors ?? []).map((violation) => faultOf(violation, json, validator.shape));
    if (faults.some(({ path }) => path.length === 0)) {
      report(wrongType([], json, validator.shape, false).problem);
      break;
    }
    // Unknown keys go first, since a misspelt key also shows as a missing one.
    for (const fault of faults) if (fault.keyword === "not") mendKey(fault);
    for (const fault of faults) if (fault.keyword === "required") mendMissing(fault);
    const seen = new Set<string>();
    for (const fault of faults) {
      const place = JSON.stringify(fault.path);
      if (fault.keyword === "not" || fault.keyword === "required" || seen.has(place)) continue;
      seen.add(place);
      mendValue(fault);
    }
  }
  return { value: undefined, repairs };
}
