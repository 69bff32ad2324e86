// The trace as the page sees it, once its numbers are decoded. docs/traces.md defines the members.

type Point = [number, number];

interface Term {
  name: string;
  raw: number;
  weight: number;
  contribution: number;
  knob?: number;
  join?: string;
  terms?: Term[];
}

interface Column {
  name: string;
  weight: number;
  knob?: number;
  join?: string;
  raw: (number | null)[];
  terms?: Column[];
}

interface TracedOption {
  label: string;
  score?: number;
  veto?: string;
  eligible?: boolean;
  at?: Point;
  path?: Point[];
  target?: number;
  lead?: number;
  position?: number;
  terms?: Term[];
}

interface Knob {
  name: string;
  value: number;
  tunable?: boolean;
  lowest?: number;
  highest?: number;
  group?: string;
}

interface Unit {
  name: string;
  team: number;
  at?: Point;
  radius?: number;
  health?: number;
  max_health?: number;
  benched?: boolean;
}

interface Lead {
  label: string;
  target?: number;
  aim?: number;
  outcomes: { veto?: string; hits?: number[] }[];
  runs: [number, number][];
}

interface Bundles {
  pattern: number;
  origin: Point;
  scale: number;
  start?: number;
  closed: { veto: string; positions: number[] }[];
  blend: string;
  move: number[];
  act: number[];
  move_and_act: number[];
  has_selector?: boolean;
  movement: Column[];
  target: Column[];
  action: Column[];
  hit_units: number[];
  leads: Lead[];
}

interface Decision {
  kit?: string;
  title?: string;
  actor?: number;
  pick?: number;
  threshold?: number;
  options: TracedOption[];
  knobs?: Knob[];
  map?: number;
  units?: Unit[];
  obstacles?: { at: Point; radius: number }[];
  bundles?: Bundles;
}

interface Trace {
  title?: string;
  decisions: Decision[];
  maps?: { corner: Point; rows: string[] }[];
  patterns?: Point[][];
}

// What the page works out.

/** An option or a bundle, under the weights on show. Its key is the same under any weights. */
interface Row extends TracedOption {
  key: string;
  picked?: boolean;
}

/** A decision under some weights. */
interface Analysis {
  rows: Row[];
  threshold?: number;
  /** The best row at each candidate position: of all, or of this row's lead. */
  spots(like?: Row): Row[];
  /** Every row at the same position. */
  beside(row: Row): Row[];
  /** The row with this key, with its terms. */
  find(key: string): Row | undefined;
}

/** The knobs under one heading. */
interface KnobGroup {
  title: string;
  knobs: number[];
  /** Whether they are weights, which have shares of a total. */
  shared: boolean;
}
