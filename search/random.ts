// Seeded random numbers in numbered streams, so that a sampled hand is the same on whichever thread or shard deals it.

/** The finaliser of MurmurHash3, by Austin Appleby (public domain). */
function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export interface Streams {
  /** Goes to the start of the stream with this number. */
  open(stream: number): void;
  /** From 0 up to, but not including, 1. */
  readonly next: () => number;
}

export function streamsOf(seed: number): Streams {
  // Two words of state, or streams would run into one another after some 65,000 hands.
  const state = new Int32Array(2);
  return {
    open(stream) {
      state[0] = mix(stream ^ mix(seed));
      state[1] = mix(Math.floor(stream / 2 ** 32) + mix(stream + 0x7f4a7c15) + seed);
    },
    next() {
      const counter = (state[0] = ((state[0] ?? 0) + 0x9e3779b9) | 0);
      return (mix(mix(counter) ^ (state[1] ?? 0)) >>> 0) / 2 ** 32;
    },
  };
}
