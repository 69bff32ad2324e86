// Decisions on hexes, written by hand so that each number can be worked out.

/** @param {number} q @param {number} r @returns {Point} */
const hex = (q, r) => [q + r / 2, r * Math.sqrt(0.75)];

/** The hexes within some steps of one. @param {number} q @param {number} r @param {number} steps */
function hexesRound(q, r, steps) {
  const span = Array.from({ length: 2 * steps + 1 }, (_, index) => index - steps);
  return span.flatMap((dr) =>
    span.filter((dq) => Math.abs(dq + dr) <= steps).map((dq) => hex(q + dq, r + dr)),
  );
}

const places = hexesRound(0, 0, 2);
const cell = [0, 1, 2, 3, 4, 5].map((corner) =>
  [Math.sin, Math.cos].map((along) => along((corner * Math.PI) / 3) / Math.sqrt(3)),
);

const units = [
  { name: "scout", team: 1, at: hex(0, 0), stance: "ally" },
  { name: "raider", team: 0, at: hex(5, 0), stance: "foe" },
  { name: "farmer", team: 2, at: hex(5, 2), stance: "neutral" },
  { name: "sniper", team: 0, at: hex(6, -3), stance: "unseen" },
  { name: "medic", team: 1, at: hex(1, 3), stance: "ally" },
].map((unit) => ({ ...unit, health: 30, max_health: 40 }));

const field = {
  title: "scout",
  actor: 0,
  pick: 0,
  units,
  walls: [
    [
      [4, -0.8],
      [4, 0.8],
    ],
  ],
};

/** The first 7 places flank the raider's wall, and so hit more often. */
const rifle = {
  label: "rifle on raider",
  target: 1,
  aim: 0,
  outcomes: [
    { hits: [0, 1], chances: [0.5, 0.25] },
    { hits: [0, 1], chances: [0.25, 0] },
  ],
  runs: [
    [7, 0],
    [12, 1],
  ],
};

/** @param {string} label @param {Area} area */
const aimedAtGround = (label, area) => ({
  label,
  aim: 0,
  aim_at: hex(5, 1),
  area,
  outcomes: [{ veto: "OutOfRange" }, { hits: [0, 2] }],
  runs: [
    [9, 0],
    [10, 1],
  ],
});

const oneAction = {
  ...field,
  options: [{ label: rifle.label, score: 1.5, lead: 0, position: 2 }],
  knobs: [{ name: "ActionDamage", value: 1, tunable: true, group: "Action" }],
  bundles: {
    ...{ pattern: 0, origin: [0, 0], scale: 1, start: 9, cell, closed: [], blend: "Own" },
    ...{ move: [0, 0, 1], act: [0, 0, 1], move_and_act: [0, 0, 1], movement: [], target: [] },
    action: [{ name: "ActionDamage", weight: 1, knob: 0, raw: [1, 4, -0.25] }],
    hit_units: [1, 1, 2],
    hit_names: ["", "critical", ""],
    leads: [
      rifle,
      aimedAtGround("grenade", { cells: hexesRound(5, 1, 1) }),
      aimedAtGround("blast", { radius: 1.5 }),
      aimedAtGround("flame", { half_angle: 0.3, reach: 7 }),
      aimedAtGround("beam", { width: 1 }),
    ],
  },
};

/** It shoots twice from place 2, which is worth 0, and falls back to place 7, which is worth 4. */
const wholeTurn = {
  ...oneAction,
  budget: 5,
  options: [
    {
      label: rifle.label,
      score: 1,
      lead: 0,
      position: 2,
      steps: [{ label: rifle.label, cost: 2 }],
    },
  ],
  bundles: {
    ...oneAction.bundles,
    move_and_act: [1, 1, 2],
    acting_share: 0.25,
    movement: [{ name: "Cover", weight: 1, raw: places.map((_, place) => (place === 7 ? 4 : 0)) }],
    target: [{ name: "Threat", weight: 1, raw: [2] }],
    leads: [
      {
        ...rifle,
        outcomes: [
          { veto: "OutOfRange" },
          { hits: [0], chances: [1.5], end: 7, later: [{ lead: 0, share: 0.5 }] },
        ],
        runs: [
          [2, 0],
          [1, 1],
          [16, 0],
        ],
      },
    ],
  },
};

const order = { label: "scout: rifle on raider", actor: 0, at: hex(2, -2), target: 1 };
const followUp = { label: "medic: pistol on raider", actor: 4, at: hex(3, 2), target: 1 };
const squad = {
  ...field,
  options: [
    { ...order, score: 2, steps: [order, followUp] },
    { ...followUp, score: 1 },
  ],
};

export const battlefield = { patterns: [places], decisions: [oneAction, wholeTurn, squad] };
