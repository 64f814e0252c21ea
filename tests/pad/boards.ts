// Boards as they are at the end of a game, written row by row.

const HABITATS = { F: "forest", M: "mountain", P: "prairie", R: "river", W: "wetland" };
const ANIMALS = { b: "bear", e: "elk", s: "salmon", h: "hawk", f: "fox" };

/** 23 tiles, 18 of them of two habitats, of all ten pairs, and with 20 animals. Each is habitats, turn and animal. */
export const landscape = [
  [1, "MR4h FM1b FP3b"],
  [0, "M FM5e FW2e F_e PW1h"],
  [-1, "MP2f MW4s RW3s FR5 FP1f"],
  [-1, "P_h PR0b RW5s R_s FR2h"],
  [-1, "PW4b MW1f PR3s"],
  [-1, "W_e MP0"],
].flatMap(([start, row], y) =>
  row.split(" ").map((tile, i) => {
    const [, habitats, turn, animal] = /^([A-Z]+)(\d)?_?([a-z])?$/.exec(tile);
    return {
      id: habitats.replace(/./g, (letter) => `_${HABITATS[letter]}`).slice(1),
      at: [start + i, y],
      ...(turn && { turn: Number(turn) }),
      ...(animal && { animal: [ANIMALS[animal]] }),
    };
  }),
);

const LANDS = { f: "field", w: "forest", l: "lake", g: "grassland", s: "swamp", m: "mine" };

/** From rows of squares, each its land's letter and its crowns. */
export const kingdomOf = (...rows) =>
  rows.flatMap((row, y) =>
    row
      .split(" ")
      .map(([land, crowns], x) => ({ id: LANDS[land] ? `${LANDS[land]}_${crowns}` : "castle", at: [x, y] })),
  );

/** All six lands in nine areas, with 12 crowns. */
export const realm = kingdomOf(
  "w0 w1 w0 l0 l1",
  "w1 f0 f0 l0 l0",
  "g0 f1 ## l1 f0",
  "g2 g0 s0 s1 f0",
  "w0 m2 m2 s0 l0",
);

/** A bounded board whose every card says in which season it was sown. */
export const garden = {
  game: "Garden",
  grid: { shape: "square", columns: 5, rows: 3 },
  inputs: { season: { per: "card", min: 1, max: 3 } },
  boxes: [
    {
      name: "base",
      cards: [
        { id: "bean", bonus: { expr: "season" } },
        { id: "pea", bonus: { expr: "10 * season" } },
      ],
    },
  ],
};
