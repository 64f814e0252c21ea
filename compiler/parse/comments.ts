// For those who look at an expression's text without parsing it.

/** A text in quotes is matched so that it is passed over. One that is not closed ends the scan. */
export const withoutComments = (source: string): string =>
  source.replace(
    /('(?:[^'\\]+|\\.)*'?|"(?:[^"\\]+|\\.)*"?)|\/\*[^]*?(?:\*\/|$)|\/\/.*/g,
    (_, quoted?: string) => quoted ?? " ",
  );
