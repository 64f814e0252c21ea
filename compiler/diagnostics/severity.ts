// The entries of a table of codes.

export const error = (meaning: string) => ({ severity: "error", meaning }) as const;
export const warning = (meaning: string) => ({ severity: "warning", meaning }) as const;
