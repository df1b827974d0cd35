// The kinds of message, read from the English catalogues so that tsc refuses any other.

interface Catalogues {
  cards: typeof import("./en/cards.json");
  page: typeof import("./en/page.json");
  reading: typeof import("./en/reading.json");
}

type WithoutPlural<Key> = Key extends `${infer Stem}_${"zero" | "one" | "other"}` ? Stem : Key;

export type Kind = {
  [Subject in keyof Catalogues]: `${Subject}.${WithoutPlural<keyof Catalogues[Subject] & string>}`;
}[keyof Catalogues];
