// A sparring partner that only attacks, and switches at the first sign of a bad match-up.
import { SparringPartner } from "./partner.mjs";

export default class Attacker extends SparringPartner {
  patience = -0.8;
}
