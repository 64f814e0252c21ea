// Which of the files in a mod's folder is which of its parts. Names are from that folder, with forward slashes, and
// are taken in any letter case, as macOS and Windows would.

export const INFO = /^modinfo\.jsonc?$/i;
export const GAME = /^(data\/)?game\.jsonc?$/i;
/** It captures the language. */
export const TEXTS = /^texts\/(.*)\.jsonc?$/i;
