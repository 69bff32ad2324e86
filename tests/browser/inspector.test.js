// Drives the pages that wits-lab writes. The scenarios share one browser, as it is slow to start.
import "./scenarios/scores.js";
import "./scenarios/weights.js";
import "./scenarios/forecasts.js";
import "./scenarios/picks.js";
import "./scenarios/explanations.js";
import "./scenarios/finding.js";
import "./scenarios/reasons.js";
import "./scenarios/tests.js";
import "./scenarios/field.js";
import "./scenarios/battlefield.js";
import "./scenarios/laptop.js";
import "./scenarios/foreign.js";
