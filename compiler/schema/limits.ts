// The limits that the readers enforce, as docs/format.md lists them.
export const FORMAT = 1;
export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;
export const MAX_TABS = 256;
export const MAX_DEPTH = 64;
export const MAX_CARDS = 4096;
export const MAX_VALUES = 500_000;
export const MAX_KEY_LENGTH = 4000;
export const MAX_ROUNDS = 10_000;
export const DEFAULT_ROUNDS = 256;

export const inMiB = (bytes: number): string => `${bytes >> 20} MiB`;
