// The trace, once its numbers are decoded. docs/trace_format.md defines the members.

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

interface Test {
  name: string;
  left: Term;
  is: string;
  right: Term;
  veto?: string;
  drawn?: boolean;
}

interface Step {
  label: string;
  at?: Point;
  target?: number;
  aim_at?: Point;
  actor?: number;
  cost?: number;
  score?: number;
}

interface TracedOption {
  label: string;
  score?: number;
  veto?: string;
  eligible?: boolean;
  harms_ally?: boolean;
  at?: Point;
  at_name?: string;
  path?: Point[];
  aim_at?: Point;
  ends_at?: Point;
  steps?: Step[];
  actor?: number;
  target?: number;
  lead?: number;
  position?: number;
  terms?: Term[];
  tests?: Test[];
  tie_breaks?: Term[];
  remarks?: string[];
  harmed?: number[];
}

interface Knob {
  name: string;
  value: number;
  tunable?: boolean;
  lowest?: number;
  highest?: number;
  group?: string;
  whole?: boolean;
  effect?: string;
}

interface Unit {
  name: string;
  team: number;
  at?: Point;
  radius?: number;
  health?: number;
  max_health?: number;
  benched?: boolean;
  stance?: string;
  size?: number;
  row?: number;
  statuses?: string[];
}

interface Outcome {
  veto?: string;
  hits?: number[];
  chances?: number[];
  end?: number;
  later?: { lead: number; share: number }[];
}

interface Area {
  radius?: number;
  width?: number;
  half_angle?: number;
  reach?: number;
  cells?: Point[];
}

interface Lead {
  label: string;
  target?: number;
  aim?: number;
  aim_at?: Point;
  area?: Area;
  outcomes: Outcome[];
  runs: [number, number][];
  ticket?: number;
}

interface Waypoint {
  at: Point;
  before?: number;
  reactions?: number[];
}

interface Place {
  route?: number;
  seen_by?: number[];
  cover?: number[];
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
  hit_names?: string[];
  cell?: Point[];
  acting_share?: number;
  leads: Lead[];
  tickets?: number[];
  waypoints?: Waypoint[];
  places?: Place[];
}

interface Candidate {
  label: string;
  at?: Point;
  rollouts: number;
  value: number;
  lead: number;
  margin: number;
  chosen?: boolean;
  option?: number;
}

interface Decision {
  kit?: string;
  title?: string;
  ai?: string;
  side?: number;
  actor?: number;
  pick?: number;
  threshold?: number;
  options: TracedOption[];
  knobs?: Knob[];
  map?: number;
  units?: Unit[];
  obstacles?: { at: Point; radius: number }[];
  walls?: [Point, Point][];
  budget?: number;
  bundles?: Bundles;
  candidates?: Candidate[];
  rule?: string;
  floor?: number;
  goals?: Point[];
}

interface Hexes {
  pitch: Point;
  shift: Point;
}

interface TileMap {
  corner: Point;
  rows: string[];
  heights?: string[];
  edges?: { kind: string; from: Point; to: Point }[];
  hexes?: Hexes;
}

interface Side {
  name: string;
  file?: string;
  command?: string;
  plays_defaults?: boolean;
}

interface GlossaryEntry {
  name: string;
  text?: string;
  formula?: string;
  kit?: string;
}

interface Trace {
  title?: string;
  decisions: Decision[];
  sides?: Side[];
  glossary?: GlossaryEntry[];
  maps?: TileMap[];
  patterns?: Point[][];
  command?: string;
}
