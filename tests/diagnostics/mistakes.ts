// Mistakes that people make in a game file that has one value a line: the code that each should give, a pattern for
// the lines where it can be made, and what such a line becomes.
export const MISTAKES = {
  "a forgotten comma": ["syntax", /("points": \d+),/, "$1"],
  "a forgotten colon": ["syntax", /"field":/, '"field"'],
  "a forgotten closing quote": ["syntax", /("field": "\w+)",/, "$1,"],
  "a forgotten closing brace": ["syntax", /^( {16,})\},?$/, null],
  "a forgotten closing bracket": ["syntax", /^( {16,})\],?$/, null],
  "a key without quotes": ["syntax", /"points"(?=:)/, "points"],
  "single quotes": ["syntax", /"equal"/, "'equal'"],
  "a capital True": ["syntax", /"unique": true/, '"unique": True'],
  "a plus sign": ["syntax", /"multiply": (\d)/, '"multiply": +$1'],
  "curly quotes": ["curly-quotes", /"value": "(\w+)"/, '"value": “$1”'],
  "a key pasted twice": ["duplicate-key", /("points": \d+,)/, "$1 $1"],
  "a misspelt key": ["unknown-key", /"conditions"/, '"condtions"'],
  "a misspelt required key": ["unknown-key", /"field"/, '"feild"'],
  "a key in the singular": ["unknown-key", /"blanks":/, '"blank":'],
  "a misspelt metadata": ["unknown-key", /"metadata"/, '"metdata"'],
  "a key in the wrong case": ["key-case", /"countCards"/, '"countcards"'],
  "an id key in capitals": ["key-case", /^( {20})"id":/, '$1"ID":'],
  "a number in words": ["wrong-type", /"points": \d+/, '"points": "ten"'],
  "a decimal": ["wrong-type", /"multiply": \d+/, '"multiply": 1.5'],
  "yes for true": ["wrong-type", /"unique": true/, '"unique": "yes"'],
  "a misspelt comparison": ["invalid-value", /"equal"/, '"equals"'],
  "a sign for a comparison": ["invalid-value", /"notEqual"/, '"!="'],
  "an operator in capitals": ["invalid-value", /"operator": "or"/, '"operator": "OR"'],
  "a misspelt strategy": ["invalid-value", /IsFulfilledByACard/, "IsFullfilledByACard"],
  "a colour by name": ["invalid-value", /"color": "\w+"/, '"color": "red"'],
  "a misspelt type": ["unknown-value", /"value": "army"/, '"value": "armey"'],
  "a type in capitals": ["unknown-value", /"value": "flood"/, '"value": "Flood"'],
  "a misspelt id": ["unknown-value", /"value": "dragon"/, '"value": "dargon"'],
  "a misspelt field": ["unknown-field", /"field": "type"/, '"field": "tpye"'],
  "a misspelt word to strike": ["unknown-value", /"valueToIgnore": "army"/, '"valueToIgnore": "armies"'],
  "a number for a type": ["wrong-kind", /"value": "weather"/, '"value": 3'],
};

/** Each way to make the mistake in `text`, with the line that its message should name. */
export function waysToMake([, pattern, replacement], text) {
  const lines = text.split(/\r?\n/);
  return lines.flatMap((line, index) => {
    if (!pattern.test(line)) return [];
    const changed = replacement === null ? [] : [line.replace(pattern, replacement)];
    return { line: index + 1, text: () => lines.toSpliced(index, 1, ...changed).join("\n") };
  });
}
