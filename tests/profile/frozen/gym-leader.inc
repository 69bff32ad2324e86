// Frozen from gym-leader.toml, over the defaults of the trainer.
using GymLeader = wits::Trainer<
    wits::SeePower,
    wits::SeeEffectiveness,
    wits::SeeMoveKind,
    wits::CanMegaEvolve,
    wits::CanSwitch,
    wits::CanUseItem,
    wits::CanChooseTarget,
    wits::CanHeal,
    wits::Fixed<wits::FreshScore, 0.6>,
    wits::Fixed<wits::HealItemThreshold, 0.35>>;
