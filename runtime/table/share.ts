// What a table gives once for all its seats. A game with no such zone or input ships none of this.
import { reportAt } from "../reading/keys.js";
import type { Seating } from "./read.js";

function supply({ centre, tableKeys }: Seating, names: readonly string[], value: number): void {
  for (const name of names) {
    try {
      if (centre.table![name] === undefined)
        tableKeys.find((key) => key.name === name)!.read(centre, centre.hand[0]!, value);
    } catch (caught) {
      reportAt(caught, centre, [name]);
    }
  }
}

/**
 * Gives every seat the shared zones, the choices made on their cards, and the table's inputs. Those `fromSeats` default
 * to the number of seats, and those `fromRound` to that of the round.
 */
export function shareTable(seating: Seating, round: number, fromSeats: string[], fromRound: string[]): void {
  const { centre, seats } = seating;
  supply(seating, fromSeats, seats.length);
  supply(seating, fromRound, round);
  for (const seat of seats) {
    for (let zone = 1; zone < centre.zones.length; zone++) {
      seat.zones[zone] = centre.zones[zone]!;
      seat.listed[zone] = centre.listed[zone]!;
    }
    for (let input = 0; input < centre.inputs.length; input++) seat.inputs[input] = centre.inputs[input]!;
    for (let i = 0; i < centre.stepCount; i++) seat.steps[seat.stepCount++] = { ...centre.steps[i]! };
  }
}
