// What the page works out from a trace.

/** New values, by the index of the knob in one decision. */
type Changes = Map<number, number>;

interface Term {
  /** What a category's weight was divided by. */
  divisor?: number;
  /** Whether it gathers the terms of one victim or one position. */
  isPart?: boolean;
  /** Whether its weight is a chance. */
  isChance?: boolean;
  /** Whether it keeps its recorded value, though a change reaches the terms inside it. */
  isHeld?: boolean;
}

/** An option or a bundle, under the weights on show. Its key is the same under any weights. */
interface Row extends TracedOption {
  key: string;
  picked?: boolean;
  area?: Area;
  /** Whether its score is the page's own sum, and not the recorded one. */
  isChanged?: boolean;
  /** Whether a test of it now hangs on rounding. */
  isBorderline?: boolean;
  /** Whether it was a candidate of a look-ahead. */
  isTried?: boolean;
  /** The units that its skill changes. */
  touched?: number[];
  place?: Place;
  route?: Waypoint[];
}

/** A decision's knobs by whether the trace holds all between them and the score. One may be in both. */
interface KnobUses {
  exact: Set<number>;
  held: Set<number>;
}

/** All that a decision could pick, by its own rule. */
interface Prospect {
  rows: Row[];
  /** Why even one row may not be the whole story. */
  doubt?: "selector" | "draw" | "unscored";
}

/** A decision under some weights. */
interface Analysis {
  /** Best first, and the vetoed last. */
  rows: Row[];
  threshold?: number;
  /** The best row at each candidate position: of all, or of one lead. */
  spots(lead?: number): Row[];
  /** Every row at the same position. */
  beside(row: Row): Row[];
  /** The row with this key, with its terms. */
  find(key: string): Row | undefined;
  foresee(): Prospect;
}

/** How a decision would differ under other weights. */
interface Forecast {
  verdict: "same" | "changes" | "may-change";
  /** What could be picked. */
  rows: Row[];
  /** Why the page cannot name the pick. */
  reason?: string;
}

/** All that the panels show of one decision. */
interface Scene {
  index: number;
  decision: Decision;
  changes: Changes;
  analysis: Analysis;
  pick?: Row;
  selected?: Row;
  forecast?: Forecast;
}

/** One side's changed numbers, as a file. */
interface Profile {
  owner: string;
  file: string;
  text: string;
  /** How to make the game load it. */
  advice: string;
  command?: string;
}

/** A rectangle of pixels. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Something round on the field that wants a name beside it, in pixels. */
interface Named {
  name: string;
  at: Point;
  radius: number;
  /** Whether it concerns the options on show. Its name then comes first, and may stand farther off. */
  isKey?: boolean;
}
