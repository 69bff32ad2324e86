// An opponent for --opponent: the simulator's own player, which moves at random.
export { RandomPlayerAI as default } from "@pkmn/sim";
